// The last update goes no further than the goal.

READS(vec4, equation);
WRITES(vec4, guess);

void main() {
    uint i = itemIndex();
    if (i < status.count) guess[i].w -= status.back * equation[i].w;
}
