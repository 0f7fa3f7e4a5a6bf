# Lists the messages of Qt Linguist catalogues that are untranslated, obsolete, or have the wrong placeholders.
BEGIN { RS = "</message>" }

# The text of an element of this message.
function element(name,    text) {
    text = $0
    if (!sub(".*<" name "( [^>]*)?>", "", text)) return ""
    sub("</" name ">.*", "", text)
    return text
}

# Adds `weight` to the tally of each placeholder. One without a number counts as the next in order.
function tally(text, weight,    holder, unnumbered, numbered) {
    while (match(text, /%[0-9n]|[{][0-9]*(:[^{}]*)?[}]/)) {
        holder = substr(text, RSTART, RLENGTH)
        text = substr(text, RSTART + RLENGTH)
        if (holder ~ /^[{][0-9]/) numbered = 1
        else if (holder ~ /^[{]/) holder = "{" (unnumbered++) substr(holder, 2)
        balance[holder] += weight
    }
    if (numbered && unnumbered) balance["fmt takes only one of the two kinds"] = 1
}

function fault(    holder) {
    if (/<translation type="(vanished|obsolete)"/) return "obsolete"
    if (/<translation type=/ || element("translation") == "") return "untranslated"
    split("", balance)
    tally(element("source"), 1)
    tally(element("translation"), -1)
    for (holder in balance) if (balance[holder] != 0) return "placeholders differ"
    return ""
}

/<source>/ && fault() != "" {
    file = FILENAME
    sub(".*/", "", file)
    source = element("source")
    gsub("\n", " ", source)
    print file ": " fault() ": " source
}
