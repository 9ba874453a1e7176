# shellcheck shell=bash
# Sourced by the checks that need a program from conda-forge.

tools=${GAMEGRADE_TOOLS:-$HOME/.cache/gamegrade-tools}

# Installs the packages into the folder of tools named first, unless that has been done, and prints its `bin`.
from_conda_forge() {
  [ -d "$tools/$1/bin" ] || micromamba create --yes --quiet --prefix "$tools/$1" --channel conda-forge "${@:2}" >&2
  echo "$tools/$1/bin"
}
