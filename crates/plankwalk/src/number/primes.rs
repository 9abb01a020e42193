//! Lists primes, recognises them and splits a modulus into their powers.

use super::{Meter, Ring};
use crate::Error;

/// With these bases the Miller–Rabin test is exact for every `u64`.
const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];
/// Odd numbers sieved at a time, so that their flags stay in the first-level cache.
const SEGMENT: usize = 1 << 15;
pub(super) const SIEVE_NANOS: f64 = 0.8;

/// A prime with a positive exponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PrimePower {
    pub(crate) prime: u64,
    pub(crate) exponent: u32,
}

impl PrimePower {
    pub(crate) fn value(self) -> u64 {
        self.prime.pow(self.exponent)
    }
}

/// The primes up to `limit`, in order, by a segmented sieve of the odd numbers.
pub(super) fn primes_up_to(limit: u32, meter: Meter) -> Result<Vec<u32>, Error> {
    let odd = (3..=limit.isqrt()).step_by(2);
    let sieving = odd.filter(|&n| is_prime(n.into()));
    // Index i stands for 2i + 1. Each prime keeps the index of its next multiple.
    let mut sieving: Vec<_> = sieving
        .map(|p| (p as usize, (p * p / 2) as usize))
        .collect();
    let mut primes = Vec::from_iter((limit >= 2).then_some(2));
    let end = limit.div_ceil(2) as usize;
    let mut flags = vec![true; SEGMENT.min(end)];
    let mut found = vec![0; flags.len()];
    for start in (1..end).step_by(SEGMENT) {
        let flags = &mut flags[..SEGMENT.min(end - start)];
        flags.fill(true);
        for (prime, next) in &mut sieving {
            let mut index = *next - start;
            while let Some(flag) = flags.get_mut(index) {
                *flag = false;
                index += *prime;
            }
            *next = index + start;
        }
        // Writing every candidate avoids a branch that cannot be predicted.
        let mut count = 0;
        for (index, &flag) in (start..).zip(&*flags) {
            found[count] = 2 * index as u32 + 1;
            count += usize::from(flag);
        }
        primes.extend_from_slice(&found[..count]);
        meter.spend(2.0 * flags.len() as f64 * SIEVE_NANOS)?;
    }
    Ok(primes)
}

/// Whether `n`, at most 2⁶³, is prime.
pub(crate) fn is_prime(n: u64) -> bool {
    if n < 2 || SMALL_PRIMES.iter().any(|&prime| n.is_multiple_of(prime)) {
        return SMALL_PRIMES.contains(&n);
    }
    if n < 41 * 41 {
        return true;
    }
    let ring = Ring::new(n);
    let minus_one = ring.sub(0, ring.one());
    let twos = (n - 1).trailing_zeros();
    SMALL_PRIMES.iter().all(|&base| {
        let first = ring.pow(ring.hold(base), (n - 1) >> twos);
        let squares = std::iter::successors(Some(first), |&x| Some(ring.mul(x, x)));
        first == ring.one() || squares.take(twos as usize).any(|x| x == minus_one)
    })
}

/// The prime powers whose product is `n`, from 1 to 2⁶³, by rising prime.
pub(crate) fn prime_powers(n: u64) -> Vec<PrimePower> {
    let mut primes = Vec::new();
    let mut pending = Vec::from_iter((n > 1).then_some(n));
    while let Some(n) = pending.pop() {
        if is_prime(n) {
            primes.push(n);
        } else {
            let divisor = proper_divisor(n);
            pending.extend([divisor, n / divisor]);
        }
    }
    primes.sort_unstable();
    let power = |equal: &[u64]| PrimePower {
        prime: equal[0],
        exponent: equal.len() as u32,
    };
    primes.chunk_by(u64::eq).map(power).collect()
}

/// A divisor of the composite `n`, other than 1 and `n`.
fn proper_divisor(n: u64) -> u64 {
    if let Some(divisor) = (2..1 << 10).find(|&divisor| n.is_multiple_of(divisor)) {
        return divisor;
    }
    let ring = Ring::new(n);
    let mut shift = 1;
    loop {
        match pollard_rho(ring, shift) {
            divisor if divisor < n => return divisor,
            _ => shift += 1,
        }
    }
}

/// Follows x² + `shift` until it cycles modulo some divisor above 1, which may be the modulus.
fn pollard_rho(ring: Ring, shift: u64) -> u64 {
    const STEPS_PER_GCD: usize = 16;
    let step = |x| ring.add(ring.mul(x, x), shift);
    let (mut slow, mut fast) = (0, 0);
    loop {
        let mut gaps = ring.one();
        for _ in 0..STEPS_PER_GCD {
            (slow, fast) = (step(slow), step(step(fast)));
            gaps = ring.mul(gaps, ring.sub(slow, fast));
        }
        let (mut divisor, mut rest) = (ring.modulus(), gaps);
        while rest != 0 {
            (divisor, rest) = (rest, divisor % rest);
        }
        if divisor > 1 {
            return divisor;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::meter::unwatched;
    use super::*;

    #[test]
    fn the_sieve_and_the_test_agree_with_trial_division() {
        let plain = |n: &u32| *n > 1 && (2..=n.isqrt()).all(|d| !n.is_multiple_of(d));
        for limit in (0..30).chain([65_536, 65_537, 65_539, 140_000]) {
            let expected: Vec<u32> = (0..=limit).filter(plain).collect();
            assert_eq!(unwatched(|meter| primes_up_to(limit, meter)), expected);
            assert!((0..=limit).filter(|&n| is_prime(n.into())).eq(expected));
        }
    }

    #[test]
    fn splits_hard_moduli() {
        let cases: [&[(u64, u32)]; 7] = [
            &[],
            &[(2, 63)],
            &[(1031, 6)],
            &[(3_037_000_493, 2)],
            &[(998_244_353, 1), (1_000_000_007, 1)],
            // A strong pseudoprime to the first nine prime bases.
            &[(149_491, 1), (747_451, 1), (34_233_211, 1)],
            &[((1 << 63) - 25, 1)],
        ];
        for case in cases {
            let powers = prime_powers(case.iter().map(|&(p, e)| p.pow(e)).product());
            let found: Vec<_> = powers.iter().map(|p| (p.prime, p.exponent)).collect();
            assert_eq!(found, case);
        }
    }

    #[test]
    fn splits_products_of_primes_just_past_trial_division() {
        let primes: Vec<u64> = (1024..1500).filter(|&n| is_prime(n)).collect();
        for (&a, &b) in primes
            .iter()
            .flat_map(|a| primes.iter().map(move |b| (a, b)))
        {
            assert_eq!(prime_powers(a * b)[0].prime, a.min(b));
        }
    }
}
