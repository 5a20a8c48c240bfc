use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut total = 0;
    for word in text.split_whitespace().skip(1) {
        total += word.parse::<i32>().unwrap();
    }
    println!("{}", total);
}
