fn main() {
    // wasm-split needs the relocations to tell which code belongs to which part.
    if cfg!(feature = "split") {
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
