import fc from "fast-check";

// A property that fails must fail on every run.
fc.configureGlobal({ seed: 1983 });
