"""AX.25, KISS and AGWPE without I/O: frames and the time go in, frames and events come out."""
