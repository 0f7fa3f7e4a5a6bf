// As Survey in core/sph/isph/pair_sums.h.

struct Survey {
    vec3 turning;
    float agitation;
    float conductance;
    float gas;
    float wallFlow;  // sum_w A_iw . v_w, 1/s
};

READS(Survey, survey);
