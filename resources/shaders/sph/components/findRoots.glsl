// Makes each particle's root its parent, and hands that its marks.
#include "components"

WRITES(uint, parent);
WRITES(Component, component);

void main() {
    uint i = itemIndex();
    if (i >= status.count || parent[i] == goneId) return;
    uint root = parent[i];
    while (parent[root] != root) root = parent[root];
    parent[i] = root;
    uint marks = component[i].marks;
    if ((marks & ~component[root].marks) != 0u) atomicOr(component[root].marks, marks);
}
