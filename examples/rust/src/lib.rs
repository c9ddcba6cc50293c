#[cfg(not(feature = "open-table"))]
pub type Table = [u32; 256];
#[cfg(feature = "open-table")]
pub type Table = [u32];

#[inline(never)]
pub fn count(table: &mut Table, text: &[u8]) {
    for &byte in text {
        table[byte as usize] += 1;
    }
}

pub fn pick(values: &[u32], at: usize) -> u32 {
    values[at] + 1
}

pub fn ranked(mut values: Vec<u32>) -> Vec<u32> {
    values.sort();
    values
}
