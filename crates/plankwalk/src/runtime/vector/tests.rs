//! Each operation against the same one lane by lane, at every level.

use super::*;
use crate::Control;

fn lanes<V: Vector>(vector: V) -> Vec<u64> {
    (0..V::LEN).map(|lane| vector.lane(lane).into()).collect()
}

fn from_fn<V: Vector>(zero: V, value: impl FnMut(usize) -> u64) -> V {
    let values: Vec<_> = (0..V::LEN).map(value).map(V::Lane::truncated).collect();
    zero.load(&values)
}

fn check_vector<V: Vector>(zero: V, rng: &mut fastrand::Rng) {
    let [a, b] = [(); 2].map(|()| from_fn(zero, |_| rng.u64(..)));
    let (x, y) = (lanes(a), lanes(b));
    let assert_each = |vector: V, plain: fn(u64, u64) -> u64| {
        assert_eq!(
            lanes(vector),
            lanes(from_fn(zero, |lane| plain(x[lane], y[lane])))
        );
    };
    assert_each(a.add(b), u64::wrapping_add);
    assert_each(a.sub(b), u64::wrapping_sub);
    assert_each(a.min(b), u64::min);
    assert_each(a.and(b), |x, y| x & y);
    assert_each(a.or(b), |x, y| x | y);
    assert_each(a.shr(19), |x, _| x >> 19);
    assert_each(
        a.keep(b.lacks(a.splat(4))),
        |x, y| if y & 4 == 0 { x } else { 0 },
    );
    assert_eq!(lanes(a.slide(b.lane(0))), [&x[1..], &y[..1]].concat());

    let (low, high) = a.interleave(b);
    let in_turn: Vec<_> = x.iter().zip(&y).flat_map(|(&x, &y)| [x, y]).collect();
    assert_eq!([lanes(low), lanes(high)].concat(), in_turn);
    let (even, odd) = low.deinterleave(high);
    assert_eq!((lanes(even), lanes(odd)), (x, y));

    let (lane, bit) = (rng.usize(..V::LEN), rng.usize(..V::BITS));
    assert!(zero.is_zero());
    assert!(!from_fn(zero, |index| u64::from(index == lane) << bit).is_zero());
}

fn check_products<V: Products>(zero: V, rng: &mut fastrand::Rng) {
    let [a, b] = [(); 2].map(|()| from_fn(zero, |_| rng.u64(..)));
    let (x, y) = (lanes(a), lanes(b));
    let high = V::high_difference((a, b), (a.mul(b), zero.splat(1)));
    for (lane, (low, high)) in lanes(a.mul(b)).into_iter().zip(lanes(high)).enumerate() {
        assert_eq!(high << 32 | low, x[lane] * y[lane]);
    }
}

#[test]
fn operations_agree_with_plain_arithmetic() {
    let rng = &mut fastrand::Rng::with_seed(1);
    for control in Control::each_simd_level() {
        for _ in 0..50 {
            widest!(&control, vectors => {
                check_vector(vectors.zero_u32(), rng);
                check_vector(vectors.zero_u64(), rng);
                check_products(vectors.zero_u32(), rng);
            });
        }
    }
}
