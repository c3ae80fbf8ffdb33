import fc from 'fast-check';

// A failure should be a fact about the commit, not about the run. PROPERTY_SEED explores other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
