//! Lists primes, recognises them and splits a modulus into their powers.

use crate::Error;
use crate::runtime::task::Task;
pub(crate) use machine_prime::is_prime;

/// Odd numbers sieved at a time, so that their flags stay in the first-level cache.
const SEGMENT: usize = 1 << 15;
pub(crate) const SIEVE_NANOS: f64 = 0.8;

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

/// The primes up to `limit`, in order, by a segmented sieve of Eratosthenes on the odd numbers.
pub(crate) fn primes_up_to(limit: u32, task: &Task) -> Result<Vec<u32>, Error> {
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
        task.advance(2.0 * flags.len() as f64 * SIEVE_NANOS)?;
    }
    Ok(primes)
}

/// The prime powers whose product is the positive `n`, by rising prime.
pub(crate) fn prime_powers(n: u64) -> Vec<PrimePower> {
    let found = machine_factor::factorize(n);
    let factors = found.factors.into_iter().zip(found.powers.map(u32::from));
    // The library gives 1 as its own factor.
    let primes = factors.take(found.len).filter(|&(prime, _)| prime > 1);
    let mut powers = Vec::from_iter(primes.map(|(prime, exponent)| PrimePower { prime, exponent }));
    powers.sort_unstable_by_key(|power| power.prime);
    powers
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::task::unwatched;

    #[test]
    fn the_sieve_and_the_test_agree_with_trial_division() {
        let plain = |n: &u32| *n > 1 && (2..=n.isqrt()).all(|d| !n.is_multiple_of(d));
        for limit in (0..30).chain([65_536, 65_537, 65_539, 140_000]) {
            let expected: Vec<u32> = (0..=limit).filter(plain).collect();
            assert_eq!(unwatched(|task| primes_up_to(limit, task)), expected);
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
    fn the_powers_are_of_different_primes_and_make_up_the_number() {
        let mut rng = fastrand::Rng::with_seed(1);
        let primes = || (2..1500_u64).filter(|&n| is_prime(n));
        let powers = primes().flat_map(|p| (1..=(1_u64 << 63).ilog(p)).map(move |e| p.pow(e)));
        let pairs = primes().flat_map(|a| primes().map(move |b| a * b));
        let random = (0..500).map(|_| rng.u64(1..=1 << 63));
        for n in (1..20_000).chain(powers).chain(pairs).chain(random) {
            let powers = prime_powers(n);
            assert_eq!(powers.iter().map(|power| power.value()).product::<u64>(), n);
            assert!(powers.iter().all(|power| is_prime(power.prime)), "{n}");
            assert!(powers.is_sorted_by(|a, b| a.prime < b.prime), "{n}");
        }
    }
}
