#include "links"

WRITES(Link, link);

uint linked = 0u;

// Returns its row. With no room left it takes the place of the weakest, or else gets `goneId`.
uint addLink(uint i, Link fresh) {
    uint row = linked < linkRows ? linked++ : goneId;
    float weakest = fresh.area;
    for (uint other = row == goneId ? 0u : linked; other < linked; ++other) {
        float area = link[other * capacity + i].area;
        if (area < weakest) row = other;
        weakest = min(weakest, area);
    }
    if (row != goneId) link[row * capacity + i] = fresh;
    return row;
}

void endLinks(uint i) {
    if (linked < linkRows) link[linked * capacity + i].wall = goneId;
}
