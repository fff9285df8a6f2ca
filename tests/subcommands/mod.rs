//! The subcommands that write and read files of their own.

mod bake;
