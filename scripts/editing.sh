# shellcheck shell=bash
# Reads and changes the call of run() in a paste. submit.sh sources it, after copying.sh.

# Runs the awk program $1, whose END block gets the source on standard input in two strings of one
# length. `text` is the source. `code` has blanks for its comments and its copy of shared-io, and
# underscores for what is inside its strings. So a match in `code` gives a true place in `text`.
with_code() {
	awk -v opening="$OPENING" -v closing="$CLOSING" '
	function filled(part, filler) {
		gsub(/./, filler, part)
		return part
	}
	# These three return the mask of the first few bytes of `rest`. `depth` counts the open
	# comments, and `quote` is what closes the open string.
	function in_a_comment(rest) {
		if (rest ~ /^\/\*/) depth++
		else if (rest ~ /^\*\//) depth--
		else return " "
		return "  "
	}
	function in_a_string(rest,    mask) {
		if (!is_raw && rest ~ /^\\./) return "__"
		if (index(rest, quote) != 1) return "_"
		mask = quote
		quote = ""
		return mask
	}
	function in_code(rest) {
		if (rest ~ /^\/\//) return filled(rest, " ")
		if (rest ~ /^\/\*/) return in_a_comment(rest)
		# A character between apostrophes may be a quote. It is an escape, or has one or more bytes.
		if (match(rest, /^\047(\\.[{}0-9A-Fa-f]*|.[^ -~]*)\047/)) {
			return filled(substr(rest, 1, RLENGTH), "_")
		}
		if (!match(rest, /^(r#*)?"/)) return substr(rest, 1, 1)
		is_raw = RLENGTH > 1
		quote = "\"" (is_raw ? substr(rest, 2, RLENGTH - 2) : "")
		return substr(rest, 1, RLENGTH)
	}
	function masked(line,    mask, rest) {
		while (length(mask) < length(line)) {
			rest = substr(line, length(mask) + 1)
			if (depth) mask = mask in_a_comment(rest)
			else if (quote != "") mask = mask in_a_string(rest)
			else mask = mask in_code(rest)
		}
		return mask
	}
	index($0, opening) == 1 { in_copy = 1 }
	{
		text = text $0 "\n"
		code = code (in_copy ? filled($0, " ") : masked($0)) "\n"
	}
	index($0, closing) == 1 { in_copy = 0 }
	'"$1"
}

# Whether the code of the source on standard input matches the pattern $1.
code_matches() {
	PATTERN=$1 with_code 'END { exit code !~ ENVIRON["PATTERN"] }'
}

# Copies a source with the name $1 first in each list that it passes to run(). Fails if it has none.
with_the_name_first() {
	local escaped
	escaped=$(printf '%s\n' "$1" | sed 's/["\\]/\\&/g')
	NAME="\"$escaped\"" with_code '
	# Returns the items of a list, with the name first and not again.
	function reordered(list, mask,    name, names, count, masks, i, start, item) {
		name = names = ENVIRON["NAME"]
		# Given a plain ",", the awk of macOS would split at each line end too.
		count = split(mask, masks, "[,]")
		for (i = 1; i <= count; i++) {
			if (match(masks[i], /[^ \t\r\n](.*[^ \t\r\n])?/)) {
				item = substr(list, start + RSTART, RLENGTH)
				if (item != name) names = names ", " item
				else if (i == 1) return list
			}
			start += length(masks[i]) + 1
		}
		return names
	}
	END {
		blanks = "[ \t\r\n]*"
		# A method is another function, and so is a bare run() in a task that has its own.
		path = "shared_io::"
		if (code !~ /(^|\n)(pub )?fn run[(<]/) path = "(shared_io::|[^A-Za-z0-9_.:])"
		call = path "run(::<[^;&]*>)?" blanks "[(]" blanks "&" blanks "[[]"
		while (match(code, call "[^];]*]" blanks ",")) {
			start = RSTART - 1 + index(substr(code, RSTART), "[")
			printf "%s", substr(text, 1, start)
			text = substr(text, start + 1)
			code = substr(code, start + 1)
			size = index(code, "]") - 1
			printf "%s", reordered(substr(text, 1, size), substr(code, 1, size))
			text = substr(text, size + 1)
			code = substr(code, size + 1)
			lists++
		}
		printf "%s", text
		exit !lists
	}'
}

# Copies a source with the I/O mode $1. Fails unless its code names just one, once: of two, nobody
# can tell which a judge would use.
with_the_mode() {
	MODE=$1 with_code 'END {
		# An import counts, as it lets a mode be named without its Io::.
		rest = code
		if (gsub(/Io::(Auto|Stdio|Files|[*{])/, "", rest) != 1) exit 1
		if (!match(code, /Io::(Auto|Stdio|Files)/)) exit 1
		if (substr(code, 1, RSTART) ~ /(^|[^A-Za-z0-9_])use [^;]*$/) exit 1
		printf "%s", substr(text, 1, RSTART - 1) "Io::" ENVIRON["MODE"] substr(text, RSTART + RLENGTH)
	}'
}
