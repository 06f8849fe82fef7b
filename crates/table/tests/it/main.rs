mod clocks;
mod moves;
mod presence;
mod room;
mod secrecy;
mod simulation;
mod world;
