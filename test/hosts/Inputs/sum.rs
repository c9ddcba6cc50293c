#![no_std]

fn square(x: u32) -> u32 {
    x.wrapping_mul(x)
}

pub fn sum_of_squares(values: &[u32]) -> u32 {
    values.iter().fold(0, |sum, &x| square(x).wrapping_add(sum))
}
