//! The instruction sets that this CPU has, and the one to use.

#[cfg(target_arch = "x86_64")]
use crate::runtime::vector::Avx512F;
use fearless_simd::Level;
use std::sync::OnceLock;

#[derive(Clone, Copy)]
pub(crate) struct InstructionSet {
    /// What `PLANKWALK_SIMD` calls it.
    pub name: &'static str,
    pub level: Level,
    /// For the counting kernels, which need less of AVX-512 than `level` does.
    #[cfg(target_arch = "x86_64")]
    pub avx512f: Option<Avx512F>,
}

impl InstructionSet {
    /// The one that `PLANKWALK_SIMD` names, or else the best.
    pub fn chosen() -> Self {
        static CHOSEN: OnceLock<InstructionSet> = OnceLock::new();
        *CHOSEN.get_or_init(|| {
            let (all, wanted) = (
                Self::all(),
                std::env::var("PLANKWALK_SIMD").unwrap_or_default(),
            );
            *all.iter().find(|set| set.name == wanted).unwrap_or(&all[0])
        })
    }

    /// From the best down. There is always one.
    #[cfg(target_arch = "x86_64")]
    pub fn all() -> Vec<Self> {
        let (best, avx512f) = (Level::new(), Avx512F::detect());
        let avx2 = best.as_avx2().map(Level::Avx2);
        let sets = [
            ("avx512", best.as_avx512().map(Level::Avx512), avx512f),
            ("avx512f", avx512f.and(avx2), avx512f),
            ("avx2", avx2, None),
            ("sse4.2", best.as_sse4_2().map(Level::Sse4_2), None),
            ("sse2", Some(Level::baseline()), None),
        ];
        let present = |(name, level, avx512f): (_, Option<_>, _)| {
            Some(Self {
                name,
                level: level?,
                avx512f,
            })
        };
        sets.into_iter().filter_map(present).collect()
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub fn all() -> Vec<Self> {
        let (name, level) = ("native", Level::new());
        vec![Self { name, level }]
    }
}
