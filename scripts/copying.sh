# shellcheck shell=bash
# Puts a copy of shared-io into a source. vendor.sh and submit.sh source it, after common.sh.

export LC_ALL=C

# Prints shared-io/src/lib.rs with the modules that the code $1 needs inlined, and no others. It needs
# one if it names an item that lib.rs takes from it, or calls a method that it adds to Reader.
library() (
	cd "$ROOT" && CODE=$1 awk '
	function refuse(why) {
		print why | "cat >&2"
		exit 2
	}
	# Keeps the lines of a module in `lines`, and their count in `size`.
	function load(module,    file, line) {
		file = "shared-io/src/" module ".rs"
		while ((getline line <file) > 0) {
			sub(/\r$/, "", line)
			lines[module, ++size[module]] = line
		}
		close(file)
		if (!size[module]) refuse(file " is missing or empty")
	}
	# The word that follows the pattern `opening` in `line`, or nothing.
	function word_after(opening, line) {
		if (!sub(opening, "", line)) return ""
		sub(/[^A-Za-z0-9_].*/, "", line)
		return line
	}
	function declared_in(line) {
		return word_after("^(pub )?mod ", line)
	}
	# Only a path or a call with an argument names a method; a variable or a field does not.
	function calls_a_method_of(module,    i, line, is_public, method) {
		for (i = 1; i <= size[module]; i++) {
			line = lines[module, i]
			if (line ~ /^[^ ]/) is_public = line ~ /^(impl Reader|pub trait) /
			method = is_public ? word_after("^ *(pub )?fn ", line) : ""
			if (method == "") continue
			if (code ~ "::[ \t\n]*" method "[^A-Za-z0-9_]") return 1
			if (code ~ "[.][ \t\n]*" method "[ \t\n]*(::|[(][^)])") return 1
		}
	}
	function names_an_item_in(line) {
		sub(/.*::/, "", line)
		gsub(/[{}; ]/, "", line)
		gsub(/,/, "|", line)
		return code ~ "[^A-Za-z0-9_](" line ")[^A-Za-z0-9_]"
	}
	# A module brings those that it imports.
	function need(module,    i, imported) {
		if (is_needed[module]++) return
		for (i = 1; i <= size[module]; i++) {
			imported = word_after("^use super::", lines[module, i])
			if (imported != "") need(imported)
		}
	}
	function show(line, indent,    bare) {
		bare = line
		gsub(/\\.|\047"\047/, "", bare)
		gsub(/"[^"]*"/, "", bare)
		sub(/\/\/.*/, "", bare)
		if (bare ~ /"/) refuse("in shared-io, indenting would change this string: " line)
		# Where a module is left out, two empty lines would meet.
		if (line != "" || last_shown != "") print (line == "" ? "" : indent line)
		last_shown = line
	}
	BEGIN {
		code = " " ENVIRON["CODE"] " "
		load("lib")
		for (i = 1; i <= size["lib"]; i++) {
			module = declared_in(lines["lib", i])
			if (module != "") load(module)
		}
		for (i = 1; i <= size["lib"]; i++) {
			line = lines["lib", i]
			owner[i] = declared_in(line)
			if (owner[i] != "") {
				if (lines["lib", i - 1] ~ /^#\[/) owner[i - 1] = owner[i]
				if (calls_a_method_of(owner[i])) need(owner[i])
			} else {
				owner[i] = word_after("^pub use self::", line)
				if (owner[i] != "" && names_an_item_in(line)) need(owner[i])
			}
		}
		for (i = 1; i <= size["lib"]; i++) {
			line = lines["lib", i]
			module = declared_in(line)
			if (owner[i] != "" && !is_needed[owner[i]]) continue
			if (module != "") sub(/;/, " {", line)
			show(line, "    ")
			if (module == "") continue
			for (j = 1; j <= size[module]; j++) show(lines[module, j], "        ")
			show("}", "    ")
		}
	}'
)

# Prints the markers and what goes between them, for the code $1.
block() {
	local copy
	copy=$(library "$1") || die "cannot copy shared-io"
	[ -z "$(printf %s "$copy" | tr -d '\t\n -~')" ] || die "shared-io must be ASCII"
	copy=$(printf '%s\n' "$OPENING, a copy. Your edits belong outside these markers." \
		'// If a call is missing, run scripts/vendor.sh again.' \
		'#[rustfmt::skip]' '#[allow(unused)]' \
		'mod shared_io {' "$copy" '}')
	# Reader::tokens comes from a trait, which a task need not import for itself.
	if [[ $copy == *"mod token {"* ]]; then
		copy+=$'\n#[allow(unused_imports)]\nuse self::shared_io::token::Tokens as _;'
	fi
	with_closing_line "$copy"
}

# Prints the lines $1, and then the closing marker with their checksum.
with_closing_line() {
	local checksum
	checksum=$(printf '%s\n' "$1" | cksum | awk '{ print $1 }')
	printf '%s\n' "$1" "$CLOSING, cksum $checksum"
}

# Whether the source text $1 holds a copy that is not as `block` printed it.
has_an_edited_copy() {
	local copy
	copy=$(printf '%s\n' "$1" | with_lf | sed -n "\\|^$OPENING|,\\|^$CLOSING|p")
	[ -n "$copy" ] && [ "$copy" != "$(with_closing_line "$(printf '%s\n' "$copy" | sed '$d')")" ]
}

# vendored NAME TEXT: prints TEXT with a fresh copy between its markers, or at its end if it has none.
vendored() {
	local code copy
	# A comment names no part. After a quote, // may be inside a string, so it is left.
	code=$(printf '%s\n' "$2" | own_part | sed -e :again -e 's|^\([^"]*\)//.*|\1|' -e 't again')
	# The code reaches awk through the environment, whose size is limited.
	check_size "$1" "$code"
	copy=$(block "$code") || exit
	printf '%s\n' "$2" | with_lf | BLOCK=$copy awk -v opening="$OPENING" -v closing="$CLOSING" '
		index($0, opening) == 1 { markers = markers "("; print ENVIRON["BLOCK"] }
		markers != "(" { print }
		index($0, closing) == 1 { markers = markers ")" }
		END {
			if (markers == "") print "\n" ENVIRON["BLOCK"]
			else exit markers != "()"
		}' || die "$1 needs one '$OPENING' line, then one '$CLOSING' line"
}

# check_size NAME TEXT: refuses a file that most judges would.
check_size() {
	local limit=65536
	[ ${#2} -lt $limit ] || die "$1 would be $((${#2} + 1)) bytes; the limit is $limit"
}

# Prints the Rust edition of the crate in the folder $1.
edition_of() {
	local manifests=("$ROOT/$1/Cargo.toml" "$ROOT/Cargo.toml") editions
	editions=$(sed -n 's/^edition *= *.\([0-9]*\).*/\1/p' "${manifests[@]}" 2>/dev/null) || true
	editions=${editions:-2015}
	echo "${editions:0:4}"
}

# Makes the text $1 the file that `trial_builds` tries.
write_trial() {
	printf '%s\n' "$1" >"$SCRATCH/main.rs" ||
		die "cannot write the trial build's file in ${SCRATCH%/*}; make room there, or set TMPDIR"
}

# trial_builds EDITION [OPTION...]: whether that file builds alone.
trial_builds() {
	(cd "$SCRATCH" && "${RUSTC:-rustc}" --edition "$1" -A warnings "${@:2}" main.rs) >/dev/null
}

# check_build COMPLAINT TEXT EDITION [OPTION...]: refuses a text that does not build alone.
check_build() {
	write_trial "$2"
	if trial_builds "${@:3}"; then return; fi
	# A disk may have room for the source, but not for what rustc makes of it.
	write_trial 'fn main() {}'
	trial_builds "${@:3}" 2>/dev/null ||
		die "${RUSTC:-rustc} cannot build even an empty program in ${SCRATCH%/*}; its error is above"
	die "$1"
}
