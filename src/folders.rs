//! Never compiled. rustfmt does not expand `dimension_module!`, and finds those folders here.

#[path = "collide"]
mod collide {
    mod planar;
    mod spatial;
}

#[path = "ffi/numeric"]
mod numeric {
    mod defaults;
    mod planar;
    mod spatial;
}

#[path = "ffi/objects"]
mod objects {
    mod defaults;
    mod planar;
    mod spatial;
}

#[path = "impact"]
mod impact {
    mod planar;
    mod spatial;
}

#[path = "math"]
mod math {
    mod planar;
    mod spatial;
}

#[path = "net/packet"]
mod packet {
    mod planar;
    mod spatial;
}

#[path = "scene"]
mod scene {
    mod planar;
    mod spatial;
}

#[path = "selftest"]
mod selftest {
    mod planar;
    mod spatial;
}

#[path = "shape"]
mod shape {
    mod planar;
    mod spatial;
}

#[path = "solver"]
mod solver {
    mod planar;
    mod spatial;
}

#[path = "state"]
mod state {
    mod planar;
    mod spatial;
}

#[path = "world/draw"]
mod draw {
    mod planar;
    mod spatial;
}
