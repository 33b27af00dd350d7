//! How colours look: to anyone, and to those who lack one kind of cone.

use vt100::Color;

type Linear = [f64; 3];

/// Machado, Oliveira and Fernandes (2009), at full severity.
pub const VISIONS: [(&str, [Linear; 3]); 4] = [
    ("all cones", [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]),
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
];

/// As xterm shows it. It brightens bold white and bold black.
pub fn linear(colour: Color, bold: bool) -> Option<Linear> {
    let cube = |step: u8| [0, 95, 135, 175, 215, 255][usize::from(step % 6)];
    let bytes = match colour {
        Color::Default => return None,
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Idx(0) if bold => [127; 3],
        Color::Idx(7) if bold => [255; 3],
        Color::Idx(7) => [229; 3],
        Color::Idx(4) => [0, 0, 238],
        Color::Idx(basic @ ..16) => [1, 2, 4].map(|bit| if basic & bit > 0 { 205 } else { 0 }),
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(index) => [36, 6, 1].map(|weight| cube((index - 16) / weight)),
    };
    Some(bytes.map(|byte| match f64::from(byte) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        value => ((value + 0.055) / 1.055).powf(2.4),
    }))
}

fn dot(a: Linear, b: Linear) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

const LUMINANCE: Linear = [0.2126, 0.7152, 0.0722];

pub fn contrast(a: Linear, b: Linear) -> f64 {
    let [a, b] = [a, b].map(|colour| dot(colour, LUMINANCE) + 0.05);
    a.max(b) / a.min(b)
}

/// The distance in CIELAB, where 2 can just be seen.
pub fn difference(a: Linear, b: Linear, vision: [Linear; 3]) -> f64 {
    let lab = |colour: Linear| {
        let seen = vision.map(|row| dot(row, colour).clamp(0.0, 1.0));
        let [x, y, z] = [[0.4339, 0.3762, 0.1899], LUMINANCE, [0.0177, 0.1095, 0.8728]]
            .map(|row| dot(row, seen))
            .map(|part| if part > 0.008856 { part.cbrt() } else { 7.787 * part + 16.0 / 116.0 });
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    };
    lab(a).iter().zip(lab(b)).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}
