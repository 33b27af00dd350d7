use std::str::FromStr;
use slidy::algorithm::as_slice::AsAlgorithmSlice;
use slidy::solver::solver::Solver as _;
fn main() {
    let mut solver = slidy::solver::size4x4::stm::solver::Solver::default();
    for line in std::io::stdin().lines() {
        let p = slidy::puzzle::puzzle::Puzzle::from_str(&line.unwrap()).unwrap();
        let n: u64 = solver.solve(&p).unwrap().as_slice().len_stm();
        println!("{n}");
    }
}
