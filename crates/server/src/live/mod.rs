//! Tables in memory: who owns each, the actor that runs it, its sockets, and the threads that think for it.

mod actor;
mod faults;
mod registry;
mod socket;
mod thinkers;

pub(crate) use registry::Registry;
pub(crate) use socket::attend;
