//! Screens under simulated time.
