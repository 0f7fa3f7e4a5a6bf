// The sums of a particle's faces A, per volume.

struct Faces {
    vec3 pairs;
    vec3 walls;
    float area;  // of the walls, without directions
};

READS(Faces, faces);
