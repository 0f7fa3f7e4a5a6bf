// Conjugate gradients for the change of pressure, as in core/sph/isph/poisson_solver.h. The direction is in `guess`,
// beside the position, so that one load fetches both.

struct Row {
    float change;
    float residual;
    float product;  // of the matrix and the direction; then the preconditioned residual
    float anchor;
    float inverseDiagonal;
};

READS(Row, poissonRow);
