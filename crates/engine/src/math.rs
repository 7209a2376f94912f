//! Quick powers and logarithms. The system's are slower, and differ by machine.

use std::f32::consts::{LN_2, LOG2_E};

/// e to a power from -60 to 80, within 0.2%.
#[inline(always)]
pub(crate) fn exp(power: f32) -> f32 {
    // Adding this leaves the nearest whole number in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    let doublings = if power < -60.0 { -60.0 } else { power } * LOG2_E;
    let rounded = doublings + ROUNDER;
    let rest = doublings - (rounded - ROUNDER);
    let fraction = 1.0 + rest * (0.6932 + rest * (0.2422 + rest * 0.0555));
    f32::from_bits(fraction.to_bits().wrapping_add(rounded.to_bits() << 23))
}

/// The nearest whole number to one from 0 to 8 million. Unlike a cast, this vectorises.
#[inline(always)]
pub(crate) fn rounded(number: f32) -> u32 {
    (number + 8_388_608.0).to_bits() & 0x7f_ffff
}

/// The natural logarithm of a positive number, within 0.01.
#[inline(always)]
pub(crate) fn ln(number: f32) -> f32 {
    let bits = number.to_bits();
    let doublings = (bits >> 23) as f32 - 127.0;
    let rest = f32::from_bits(bits & 0x7f_ffff | 1f32.to_bits()) - 1.0;
    (doublings + rest + 0.3466 * rest * (1.0 - rest)) * LN_2
}

#[cfg(test)]
mod tests {
    #[test]
    fn both_are_close_to_the_real_ones() {
        for power in (-600..700).map(|n| n as f32 / 10.0) {
            let number = power.exp();
            assert!((super::exp(power) / number - 1.0).abs() < 0.002, "{power}");
            assert!((super::ln(number) - power).abs() < 0.01, "{power}");
        }
    }
}
