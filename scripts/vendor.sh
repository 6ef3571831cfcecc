#!/usr/bin/env bash
# Usage: scripts/vendor.sh [--check] [TASK...]
#
# Copies the parts of shared-io that a task names to the end of its src/main.rs. A task is any
# crate of the workspace that uses shared_io; the default is all of them. Each new file is built
# first, and if any cannot be made, none is changed. A file that was edited between the copy's
# markers is first kept as main.rs.bak, or else main.rs.2.bak and so on.
#
#   --check   write nothing; name each stale copy and exit 1 if there is one
#
# Exit 2: bad arguments, damaged markers, a shared-io that is not ASCII, a submission that would not
# build or be over 64 KB, or a file that cannot be written or was saved again in the meantime.

self=$0
while link=$(readlink -- "$self"); do
	case $link in /*) self=$link ;; *) self=$(dirname -- "$self")/$link ;; esac
done
# shellcheck source=scripts/common.sh
. "$(dirname -- "$self")/common.sh" || exit 2
# shellcheck source=scripts/copying.sh
. "$ROOT/scripts/copying.sh"

# Prints the path of the file that $1 is, or that it leads to through links.
real_path() {
	local path=$1 link folder
	while link=$(readlink -- "$path"); do
		case $link in /*) path=$link ;; *) path=${path%/*}/$link ;; esac
	done
	folder=$(cd -P -- "${path%/*}/" && pwd) || exit 2
	printf '%s\n' "$folder/${path##*/}"
}

# To root every file is writable, so the mode is asked too.
is_writable() {
	[ -w "$1" ] && [ -n "$(find "$1" -perm -200)" ]
}

# write_spare SPARE FILE: copies standard input to SPARE, which gets the mode of FILE.
write_spare() {
	# A memory stick has no mode to set. A full disk fails the next step too.
	cp -p "$2" "$1" 2>/dev/null || true
	cat >"$1" || die "cannot write beside ${2#"$ROOT"/}, so nothing was changed"
}

# Prints the first free name of $1.bak, $1.2.bak and so on.
free_bak_name() {
	local name=$1.bak count=1
	while [ -e "$name" ] || [ -L "$name" ]; do
		count=$((count + 1))
		name=$1.$count.bak
	done
	printf '%s\n' "$name"
}

check=false
crates=()
for argument in "$@"; do
	case $argument in
	-h | --help) show_help ;;
	--check) check=true ;;
	-*) die "unknown option '$argument'; try --help" ;;
	*)
		crate=$(crate_of "$argument")
		crates+=("$crate")
		;;
	esac
done
are_named=true
if [ ${#crates[@]} = 0 ]; then
	are_named=false
	while IFS= read -r crate; do crates+=("$crate"); done < <(task_crates)
fi

# For each stale file, these hold its path, what was read, and the new text that is made of just that.
stale=()
old_texts=()
new_texts=()
for crate in "${crates[@]}"; do
	file=$crate/src/main.rs
	old=$(cat "$ROOT/$file") || die "cannot read $file"
	if [[ $old != *shared_io* ]]; then
		if $are_named; then say "$file does not use shared_io, so it needs no copy"; fi
		continue
	fi
	# A variable cannot hold such a byte, so it would be lost.
	[ "$(tr -cd '\000' <"$ROOT/$file" | wc -c)" -eq 0 ] ||
		die "$file holds a NUL byte, as UTF-16 does; save it as UTF-8"
	new=$(vendored "$file" "$old")
	check_size "$file" "$new"
	if [ "$new" != "$(printf '%s\n' "$old" | with_lf)" ]; then
		stale+=("$file")
		old_texts+=("$old")
		new_texts+=("$new")
	fi
done
[ ${#stale[@]} -gt 0 ] || exit 0

if $check; then
	for file in "${stale[@]}"; do
		crate=$(printf %q "${file%/src/main.rs}")
		say "$file holds a stale copy of shared-io, or none; run scripts/vendor.sh $crate"
	done
	exit 1
fi

make_scratch
ln -s "$ROOT/shared-io/src" "$SCRATCH/lib" || die "cannot write in ${SCRATCH%/*}"
# A bare rustc, which many judges run, means edition 2015. The empty program includes every part.
check_build "shared-io would not build in edition 2015, so nothing was changed" \
	'#[path = "lib/lib.rs"] mod shared_io; fn main() {}' 2015 --emit metadata
for i in "${!stale[@]}"; do
	edition=$(edition_of "${stale[i]%/src/main.rs}")
	complaint="${stale[i]} would not build alone in edition $edition, so nothing was changed"
	if has_an_edited_copy "${old_texts[i]}"; then
		complaint+="; if code of yours is between the copy's markers, move it outside them"
	fi
	check_build "$complaint" "${new_texts[i]}" "$edition" --emit metadata
done

# All is first written to spare files, which are then renamed. So a file is whole at every moment.
places=()
spares=()
for i in "${!stale[@]}"; do
	places[i]=$(real_path "$ROOT/${stale[i]}")
	spares[i]=${places[i]}.$$-$i
	is_writable "${places[i]}" || die "${stale[i]} is read-only, so nothing was changed"
done
trap 'for i in "${!spares[@]}"; do rm -f "${spares[i]}".{new,old}; done; rm -rf "$SCRATCH"' EXIT
for i in "${!stale[@]}"; do
	printf '%s\n' "${new_texts[i]}" | write_spare "${spares[i]}.new" "${places[i]}" || exit 2
	if has_an_edited_copy "${old_texts[i]}"; then
		write_spare "${spares[i]}.old" "${places[i]}" <"$ROOT/${stale[i]}"
	fi
done

for i in "${!stale[@]}"; do
	file=${stale[i]}
	bak=$(free_bak_name "${places[i]}")
	now=$(cat "${places[i]}") || die "cannot read $file"
	# A task may be named twice, and two tasks may link to one file.
	if [ "$now" = "${new_texts[i]}" ]; then continue; fi
	[ "$now" = "${old_texts[i]}" ] ||
		die "$file was changed while this ran, so it is left as it is; run this again"
	note=
	if [ -e "${spares[i]}.old" ]; then
		mv -f "${spares[i]}.old" "$bak" || die "cannot keep a copy of $file, so it is left as it is"
		note="; its copy may have been edited, so the old file is kept as ${bak#"$ROOT"/}"
	fi
	mv -f "${spares[i]}.new" "${places[i]}" || die "cannot replace $file"
	say "updated $file$note"
done
