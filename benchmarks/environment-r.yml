# R and maxnet, which only the benchmarks need.
name: nichetune-r
channels:
  - conda-forge
dependencies:
  - r-maxnet
