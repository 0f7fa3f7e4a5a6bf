#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace spindrift::inline bodies {

struct MatrixEntry {
    std::uint32_t row, column;
    double value;
};

/// Sparse Cholesky for a symmetric positive definite matrix. The ordering is kept while the entries' places stay.
class SparseSolver {
public:
    SparseSolver();
    ~SparseSolver();

    /// The entries lie on or below the diagonal, and those in one place add up.
    void factor(std::size_t size, std::span<const MatrixEntry> entries);
    /// In place. The result is not finite if the matrix was not.
    void solve(std::vector<double>& values) const;

private:
    struct Factors;
    std::unique_ptr<Factors> factors_;
};

}  // namespace spindrift::inline bodies
