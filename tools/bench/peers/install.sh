#!/bin/sh
# Installs the peers from conda-forge, once, and prints the folder that holds their Rscript and python.
set -eu
prefix=${TDROC_PEERS:-$HOME/.cache/tdroc-peers}
[ -x "$prefix/bin/Rscript" ] || micromamba create -y -q -p "$prefix" -c conda-forge \
  r-base r-survival r-riskregression r-survivalroc r-prodlim r-mets r-quantreg r-survey r-glmnet r-rms scikit-survival >&2
echo "$prefix/bin"
