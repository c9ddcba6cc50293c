fn main() {
    let mut words: Vec<String> = std::env::args().collect();
    words.sort();
    let mut table = [0; 256];
    tally::count(&mut table, words.concat().as_bytes());
    println!("{:?}", tally::ranked(table.to_vec()));
}
