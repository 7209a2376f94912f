# For scripts that build for another target. Source it.

# use_target TARGET VERSION: puts a Rust with that target first on the PATH. Where rustup cannot
# add it, that is conda-forge's Rust of VERSION, kept in the user's cache.
use_target() {
    local home=${XDG_CACHE_HOME:-$HOME/.cache}/yavali/rust-$1
    if [ ! -d "$home" ]; then
        [ -d "$(rustc --print target-libdir --target "$1")" ] && return
        rustup target add "$1" && return
        if ! command -v micromamba >/dev/null; then
            echo "This needs Rust's target $1. Add it, or install micromamba." >&2
            return 1
        fi
        micromamba create --quiet --yes --prefix "$home" --channel conda-forge "rust=$2" "rust-std-$1=$2"
    fi
    PATH=$home/bin:$PATH
}

# use_built_target TARGET: the same, for a target that conda-forge lacks. Where rustup cannot add it,
# cargo compiles its standard library, which is an unstable feature.
use_built_target() {
    local version=1.96.0
    local home=${XDG_CACHE_HOME:-$HOME/.cache}/yavali/rust-src-$version
    [ -d "$(rustc --print target-libdir --target "$1")" ] && return
    if [ ! -d "$home" ]; then
        rustup target add "$1" && return
        if ! command -v micromamba >/dev/null; then
            echo "This needs Rust's target $1. Add it, or install micromamba." >&2
            return 1
        fi
        micromamba create --quiet --yes --prefix "$home" --channel conda-forge "rust=$version" "rust-src=$version"
    fi
    PATH=$home/bin:$PATH
    export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
}
