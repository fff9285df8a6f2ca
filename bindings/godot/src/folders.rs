//! Never compiled. rustfmt does not expand `dimension_module!`, and finds those folders here.

#[path = "convert"]
mod convert {
    mod planar;
    mod spatial;
}

#[path = "extras"]
mod extras {
    mod planar;
    mod spatial;
}

#[path = "physics"]
mod physics {
    mod planar;
    mod spatial;
}

#[path = "server"]
mod server {
    mod planar;
    mod spatial;
}

#[path = "shapes"]
mod shapes {
    mod planar;
    mod spatial;
}
