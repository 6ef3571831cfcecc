#!/usr/bin/env bash
# Usage: scripts/vendor.sh [--check] [TASK...]
#
# Copies the parts of shared-io that a task names to the end of its src/main.rs. A task is any
# crate of the workspace that uses shared_io; the default is all of them. Each new file is built
# first, and if any cannot be made, none is changed.
#
#   --check   write nothing; name each stale copy and exit 1 if there is one
#
# Exit 2: bad arguments, damaged markers, a shared-io that is not ASCII, or a submission that would
# not build or be over 64 KB.

self=$0
while link=$(readlink -- "$self"); do
	case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/common.sh
. "$(dirname -- "$self")/common.sh" || exit 2
export LC_ALL=C

# Prints shared-io/src/lib.rs with the modules that it declares inlined and indented. Each
# `pub use self::` line of lib.rs is a part, which stays only if the code $1 names one of its items.
# A module is indented by only two spaces, as four would take 7 KB more of a judge's 64.
library() (
	cd "$ROOT" && CODE=$1 awk '
	function refuse(why) {
		print "vendor.sh: " why | "cat >&2"
		exit 2
	}
	function exists(file,    line, found) {
		found = (getline line <file) > 0
		close(file)
		return found
	}
	# The names of the public functions in a file, and of those in its public traits, each after a bar.
	function functions_in(file,    line, names, opening) {
		while ((getline line <file) > 0) {
			if (line ~ /^[^ ]/ || opening == "") opening = line ~ /^pub trait / ? "^ *fn " : "^ *pub fn "
			if (sub(opening, "", line) && sub(/[(<].*/, "", line)) names = names "|" line
		}
		close(file)
		return names
	}
	# Sets is_wanted for the line of a part, and for the folder of each module on its path.
	function weigh(line,    words, count, i, folders, items, methods, pattern, is_named) {
		count = split(substr(line, length("pub use self::") + 1), words, "::")
		if (count < 2 || line !~ /;$/) return
		items = words[count]
		gsub(/[{}; ]|[A-Za-z0-9_]+ as /, "", items)
		gsub(/,/, "|", items)
		words[count] = items
		folders[0] = "shared-io/src/"
		for (i = 1; i <= count; i++) folders[i] = folders[i - 1] words[i] "/"
		pattern = "[^A-Za-z0-9_](" items ")[^A-Za-z0-9_]"
		# The item may be a module that adds methods to Reader. Then only a path or a call with an
		# argument names it, and a variable or a field does not.
		methods = substr(functions_in(folders[count - 1] items ".rs"), 2)
		if (methods != "") {
			pattern = "::[ \t\n]*(" methods ")[^A-Za-z0-9_]"
			pattern = pattern "|[.][ \t\n]*(" methods ")[ \t\n]*(::|[(][^)])"
		}
		is_named = items == "*" || (" " ENVIRON["CODE"] " ") ~ pattern
		is_wanted[line] = is_named
		for (i = 1; i <= count; i++) is_wanted[folders[i]] += is_named
	}
	function is_left_out(key) {
		return key in is_wanted && !is_wanted[key]
	}
	function inline(file, folder, indent,    line, code, name, child) {
		if (!exists(file)) refuse(file " is missing or empty")
		while ((getline line <file) > 0) {
			sub(/\r$/, "", line)
			if (line == "#[cfg(test)]") {
				getline line <file
				if (line !~ /^mod [a-z_]+;/) refuse(file ": keep tests in a file of their own")
				continue
			}
			if (is_left_out(line)) continue
			code = line
			gsub(/\\.|\047"\047/, "", code)
			gsub(/"[^"]*"/, "", code)
			sub(/[ \t]*\/\/.*/, "", code)
			if (code ~ /"/ && code !~ /\\$/ && !continued) refuse(file ": indenting would change this string: " line)
			continued = code ~ /\\$/
			if (code ~ /#\[path/ || code ~ /^[ \t].*mod [A-Za-z0-9_]+;$/) refuse(file ": cannot inline " line)
			if (code !~ /(^| )mod [A-Za-z0-9_]+;$/) {
				print (line == "" ? "" : indent line)
				continue
			}
			sub(/;$/, "", code)
			name = code
			sub(/.* /, "", name)
			if (is_left_out(folder name "/")) continue
			child = exists(folder name "/mod.rs") ? folder name "/mod.rs" : folder name ".rs"
			print indent code " {"
			inline(child, folder name "/", indent "  ")
			print indent "}"
		}
		close(file)
	}
	BEGIN {
		while ((getline line <"shared-io/src/lib.rs") > 0) {
			sub(/\r$/, "", line)
			if (line ~ /^pub use self::/) weigh(line)
		}
		close("shared-io/src/lib.rs")
		inline("shared-io/src/lib.rs", "shared-io/src/", "  ")
	}'
)

# The methods of Reader that are not in every copy, each after its module.
METHODS=(line:line line:raw_line token:token token:tokens values:values)

# When a task starts to call the method $1 and has no copy of it, rustc shows the first line of any
# trait that has such a method.
reminder() {
	local trait
	trait=NotCopiedYet$(printf %s "${1:0:1}" | tr '[:lower:]' '[:upper:]')${1:1}
	printf '\n  trait %s { fn %s(&self); } // To get Reader::%s, run scripts/vendor.sh again.' \
		"${trait//_/}" "$1" "$1"
}

# Whether the submission $1 is to have the reminders. A first copy does, and keeps them. A copy that
# has none belongs to a finished task, such as our three, whose paste they would only lengthen.
wants_reminders() {
	! grep -q "^$OPENING" "$ROOT/$1" || grep -q -e 'trait NotCopiedYet' -e 'mod token {' "$ROOT/$1"
}

# Prints what goes between the markers, and the markers, for the code $1 of the submission $2.
block() {
	local modules entry
	modules=$(library "$1") || exit
	[ -z "$(printf %s "$modules" | tr -d '\t\n -~')" ] || die "shared-io must be ASCII"
	for entry in "${METHODS[@]}"; do
		if [[ $modules != *"mod ${entry%:*} {"* ]] && wants_reminders "$2"; then
			modules=$modules$(reminder "${entry#*:}")
		fi
	done
	printf '%s\n' "$OPENING, copied by scripts/vendor.sh: edit it in shared-io/src" \
		'#[rustfmt::skip]' '#[allow(unknown_lints, unused, unsafe_op_in_unsafe_fn)]' \
		'mod shared_io {' "$modules" '}'
	# Reader::tokens comes from a trait, which a task need not import for itself.
	if [[ $modules == *"mod token {"* ]]; then
		printf '%s\n' '#[allow(unused_imports)]' 'use self::shared_io::token::Tokens as _;'
	fi
	printf '%s\n' "$CLOSING"
}

# Prints the submission $1 with the block $2 in place of its own block, or at its end if it has none.
vendored() {
	tr -d '\r' <"$ROOT/$1" | BLOCK=$2 awk -v opening="$OPENING" -v closing="$CLOSING" '
		index($0, opening) == 1 { markers = markers "("; print ENVIRON["BLOCK"] }
		markers != "(" { print }
		index($0, closing) == 1 { markers = markers ")" }
		END {
			if (markers == "") print "\n" ENVIRON["BLOCK"]
			else exit markers != "()"
		}' || die "$1 needs one '$OPENING' line, then one '$CLOSING' line"
}

check=false
crates=
for argument in "$@"; do
	case $argument in
	-h | --help) show_help ;;
	--check) check=true ;;
	-*) die "unknown option '$argument'; try --help" ;;
	*) crates=$crates$(crate_of "$argument")$'\n' ;;
	esac
done

stale=()
texts=()
IFS=$'\n'
for crate in ${crates:-$(task_crates)}; do
	file=$crate/src/main.rs
	[ -r "$ROOT/$file" ] || die "cannot read $file"
	if ! grep -q shared_io "$ROOT/$file"; then
		[ -z "$crates" ] || say "$file does not use shared_io, so it needs no copy"
		continue
	fi
	# A comment names no part. After a quote, // may be inside a string, so it is left.
	code=$(own_part "$crate" | sed -e :again -e 's|^\([^"]*\)//.*|\1|' -e 't again')
	# The code reaches awk through the environment, whose size is limited.
	check_size "$file" "$code"
	copy=$(block "$code" "$file")
	text=$(vendored "$file" "$copy")
	check_size "$file" "$text"
	if [ "$text" != "$(tr -d '\r' <"$ROOT/$file")" ]; then
		stale+=("$file")
		texts+=("$text")
	fi
done
[ ${#stale[@]} -gt 0 ] || exit 0

if $check; then
	for file in "${stale[@]}"; do
		say "$file holds a stale copy of shared-io, or none; run scripts/vendor.sh"
	done
	exit 1
fi

make_scratch
# A bare rustc, which many judges run, means edition 2015.
copy=$(block "$(cat "$ROOT/shared-io/src/lib.rs")" shared-io/src/lib.rs)
builds 2015 "$copy"$'\nfn main() {}' ||
	die "shared-io would not build in edition 2015, so nothing was changed"
for i in "${!stale[@]}"; do
	edition=$(edition_of "${stale[i]%/src/main.rs}")
	builds "$edition" "${texts[i]}" ||
		die "${stale[i]} would not build alone in edition $edition, so nothing was changed"
done

# Every new file is written whole, beside the old one, before the first is renamed.
trap 'for file in "${stale[@]}"; do rm -f "$ROOT/$file.$$"; done; rm -rf "$SCRATCH"' EXIT
for i in "${!stale[@]}"; do
	printf '%s\n' "${texts[i]}" >"$ROOT/${stale[i]}.$$" || die "cannot write beside ${stale[i]}"
done
for file in "${stale[@]}"; do
	[ ! -e "$ROOT/$file.$$" ] || mv -f "$ROOT/$file.$$" "$ROOT/$file" || die "cannot replace $file"
done
for file in "${stale[@]}"; do
	say "updated $file"
done
