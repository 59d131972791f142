#!/usr/bin/env bash
# Runs a Python that has PyTorch, installing one in the user's cache on first use.
# Set SIXFOLD_PYTHON to use your own, such as one built for CUDA.
set -euo pipefail

home="${XDG_CACHE_HOME:-$HOME/.cache}/sixfold/pytorch"
python="${SIXFOLD_PYTHON:-$home/bin/python}"
if [[ -z "${SIXFOLD_PYTHON:-}" && ! -e "$home/complete" ]]; then
  echo "Installing PyTorch in $home" >&2
  rm -rf "$home"
  # conda-forge's CPU build is a tenth the size of PyPI's, which brings CUDA along.
  if command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$home" -c conda-forge python=3.11 'pytorch-cpu>=2.9' numpy >&2
  else
    python3 -m venv "$home"
    "$python" -m pip install -q 'torch>=2.9' numpy >&2
  fi
  touch "$home/complete"
fi

# glibc would hand every large tensor back to the system, and the page faults double a step's time.
export MALLOC_MMAP_THRESHOLD_=1000000000 MALLOC_TRIM_THRESHOLD_=1000000000
exec "$python" "$@"
