//! Tests of the real program, from outside. They make one binary, so that they link only once.

mod commands {
    mod analyse;
    mod batches;
    mod check;
    mod checkpoints;
    mod docs;
    mod draw;
    mod explain;
    mod files;
    mod grading;
    mod jobs;
    mod large;
    mod links;
    mod multi;
    mod nodes;
    mod pipes;
    mod plain;
    mod proofs;
    mod reading;
    mod scramble;
    mod shortest;
    mod solvers;
    mod surroundings;
    mod tables;
    mod uniform;
    mod usage;
    mod variants;
    mod writers;
}
mod released {
    mod commands;
    mod library;
}
mod screen {
    mod beads;
    mod coach;
    mod events;
    mod fewest;
    mod ladder;
    mod large;
    mod looks;
    mod menu;
    mod monkey;
    mod pastes;
    mod records;
    mod results_kept;
    mod results_ranked;
    mod reverse;
    mod rotate;
    mod saves;
    mod settings;
    mod setup;
    mod signals;
    mod slide;
    mod stages;
    mod storage;
    mod terminal;
    mod timed;
    mod trainer;
    mod tutor;
    mod variants;
}
mod support;
