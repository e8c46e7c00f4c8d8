fn main() {
    print!("{}", arcade::typescript());
}
