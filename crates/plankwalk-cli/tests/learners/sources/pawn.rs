// 过河卒
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = input.split_whitespace().map(|word| word.parse().unwrap());
    let [n, m, x, y]: [usize; 4] = std::array::from_fn(|_| numbers.next().unwrap());
    let mut paths = [0_u64; 22];
    paths[1] = 1;
    for row in 0..=n {
        for col in 0..=m {
            let distance = row.abs_diff(x).pow(2) + col.abs_diff(y).pow(2);
            let sum = paths[col + 1] + paths[col];
            paths[col + 1] = if distance == 0 || distance == 5 { 0 } else { sum };
        }
    }
    println!("{}", paths[m + 1]);
}
