//! Makes a failing sequence short.

/// Cuts ever smaller runs of steps, until no single step can go. `fails` returns the steps that
/// led to the failure, which may be fewer than it was given, or `None` if there was none.
pub fn shrink<T: Clone>(
    mut steps: Vec<T>,
    mut fails: impl FnMut(&[T]) -> Option<Vec<T>>,
) -> Vec<T> {
    let mut cut = steps.len().div_ceil(2).max(1);
    loop {
        let (before, mut end) = (steps.len(), steps.len());
        // From the end, because later steps depend on earlier ones.
        while end > 0 {
            let start = end.saturating_sub(cut);
            if let Some(shorter) = fails(&[&steps[..start], &steps[end..]].concat()) {
                steps = shorter;
            }
            end = start.min(steps.len());
        }
        if cut == 1 && steps.len() == before {
            return steps;
        }
        cut = cut.min(steps.len()).div_ceil(2).max(1);
    }
}
