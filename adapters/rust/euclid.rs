//! Rust's euclid, as far as version 0.20 goes. Its approx_eq_eps excludes the tolerance itself, so
//! nearly_equal is unsupported.
use std::error::Error;
use std::io::{self, BufRead, BufWriter, Write};

type Vector = euclid::Vector3D<f32, euclid::UnknownUnit>;

fn bits(number: f32) -> String {
    format!("{:#010x}", number.to_bits())
}

fn vector_bits(v: Vector) -> String {
    v.to_array().map(bits).join(" ")
}

fn answer(name: &str, numbers: &[f32]) -> String {
    let vector = |at: usize| Vector::new(numbers[at], numbers[at + 1], numbers[at + 2]);
    let (a, b) = (|| vector(0), || vector(3));
    let scalar = || numbers[numbers.len() - 1];
    match name {
        "describe" => env!("ADAPTER_DESCRIPTION").into(),
        "add" => vector_bits(a() + b()),
        "subtract" => vector_bits(a() - b()),
        "negate" => vector_bits(-a()),
        "scale" => vector_bits(a() * scalar()),
        "add_scaled" => vector_bits(a() + b() * scalar()),
        "lerp" => vector_bits(a().lerp(b(), scalar())),
        "dot" => bits(a().dot(b())),
        "cross" => vector_bits(a().cross(b())),
        "length_squared" => bits(a().square_length()),
        "length" => bits(a().length()),
        "normalize" => vector_bits(a().normalize()),
        _ => "unsupported".into(),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut output = BufWriter::new(io::stdout().lock());
    for line in io::stdin().lock().lines() {
        let line = line?;
        let mut words = line.split_whitespace();
        let name = words.next().unwrap_or_default();
        // The words that this leaves out are frames and doubles, which nothing here takes.
        let numbers: Vec<f32> = words
            .filter_map(|word| u32::from_str_radix(word.strip_prefix("0x")?, 16).ok())
            .map(f32::from_bits)
            .collect();
        writeln!(output, "{}", answer(name, &numbers))?;
    }
    Ok(output.flush()?)
}
