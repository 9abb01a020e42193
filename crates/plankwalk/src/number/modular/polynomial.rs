//! Polynomials in y over a [`Ring`], lowest term first. Terms past a slice's end are dropped.

use crate::number::ring::Ring;

pub(super) fn evaluate(ring: Ring, polynomial: &[u64], y: u64) -> u64 {
    let terms = polynomial.iter().rev().copied();
    terms
        .reduce(|value, term| ring.add(ring.mul(value, y), term))
        .unwrap_or(0)
}

pub(super) fn multiply(ring: Ring, product: &mut [u64], other: &[u64]) {
    for degree in (0..product.len()).rev() {
        let terms = (0..=degree).map(|i| ring.mul(product[i], other[degree - i]));
        product[degree] = terms.fold(0, |sum, term| ring.add(sum, term));
    }
}

/// Multiplies `product` by y + i for the `count` plain numbers i that follow `after`.
pub(super) fn multiply_rising(ring: Ring, product: &mut [u64], after: u64, count: u64) {
    if let [constant] = product {
        *constant = ring.mul(*constant, ring.rising_product(after, count));
        return;
    }
    let mut number = ring.encode(after);
    for _ in 0..count {
        number = ring.add(number, ring.one());
        let mut lower = 0;
        for term in product.iter_mut() {
            (lower, *term) = (*term, ring.add(ring.mul(*term, number), lower));
        }
    }
}

/// `polynomial` at y + `shift`.
pub(super) fn shifted(ring: Ring, polynomial: &[u64], shift: u64) -> Vec<u64> {
    let mut terms = polynomial.to_vec();
    for lowest in 1..terms.len() {
        for degree in (lowest..terms.len()).rev() {
            terms[degree - 1] = ring.add(terms[degree - 1], ring.mul(terms[degree], shift));
        }
    }
    terms
}
