#include "core/bodies/sparse_solver.h"

#include <Eigen/SparseCholesky>
#include <algorithm>
#include <limits>

namespace spindrift::inline bodies {

struct SparseSolver::Factors {
    std::vector<MatrixEntry> pattern;
    std::vector<double*> slots;  // where each entry goes
    Eigen::SparseMatrix<double> matrix;
    Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>> cholesky;
    Eigen::VectorXd solution;

    void analyse(Eigen::Index size, std::span<const MatrixEntry> entries) {
        pattern.assign(entries.begin(), entries.end());
        std::vector<Eigen::Triplet<double>> triplets;
        triplets.reserve(entries.size());
        for (const MatrixEntry& entry : entries) triplets.emplace_back(entry.row, entry.column, 1);
        matrix.resize(size, size);
        matrix.setFromTriplets(triplets.begin(), triplets.end());
        slots.clear();
        for (const MatrixEntry& entry : entries) slots.push_back(&matrix.coeffRef(entry.row, entry.column));
        cholesky.analyzePattern(matrix);
    }
};

SparseSolver::SparseSolver() : factors_(std::make_unique<Factors>()) {}
SparseSolver::~SparseSolver() = default;

void SparseSolver::factor(std::size_t size, std::span<const MatrixEntry> entries) {
    if (size == 0) return;
    Factors& own = *factors_;
    const auto samePlace = [](const MatrixEntry& a, const MatrixEntry& b) {
        return a.row == b.row && a.column == b.column;
    };
    if (!std::ranges::equal(entries, own.pattern, samePlace)) own.analyse(static_cast<Eigen::Index>(size), entries);
    own.matrix.coeffs().setZero();
    for (std::size_t i = 0; i < entries.size(); ++i) *own.slots[i] += entries[i].value;
    own.cholesky.factorize(own.matrix);
}

void SparseSolver::solve(std::vector<double>& values) const {
    if (values.empty()) return;
    Eigen::Map<Eigen::VectorXd> mapped(values.data(), std::ssize(values));
    if (factors_->cholesky.info() != Eigen::Success) {
        mapped.setConstant(std::numeric_limits<double>::quiet_NaN());
        return;
    }
    factors_->solution = factors_->cholesky.solve(mapped);
    mapped = factors_->solution;
}

}  // namespace spindrift::inline bodies
