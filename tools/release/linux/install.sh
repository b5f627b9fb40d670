#!/bin/sh
# Installs Sandbar for this user, with its menu entry, icon and file type.
# With --uninstall it removes them. The player's own files are left alone either way.
set -eu
here=$(cd "$(dirname "$0")" && pwd -P)
data=${XDG_DATA_HOME:-$HOME/.local/share}
app=$HOME/.local/lib/sandbar
entry=$data/applications/sandbar.desktop
icon=$data/icons/hicolor/512x512/apps/sandbar.png
type=$data/mime/packages/sandbar.xml

case ${1:-} in
  --uninstall)
    rm -rf "$app" "$entry" "$icon" "$type"
    echo "Sandbar is removed. Your games and settings are kept."
    ;;
  "")
    mkdir -p "${app%/*}" "${entry%/*}" "${icon%/*}" "${type%/*}"
    # By way of a copy, since this may be the installed one.
    rm -rf "$app.new"
    cp -R "$here" "$app.new"
    rm -rf "$app"
    mv "$app.new" "$app"
    cp "$app/sandbar.png" "$icon"
    cp "$app/sandbar.xml" "$type"
    { grep -v '^Exec=' "$app/sandbar.desktop" && printf 'Exec="%s/Sandbar" %%f\n' "$app"; } >"$entry"
    echo "Sandbar is in your applications menu. To remove it: $app/install.sh --uninstall"
    ;;
  *)
    echo "usage: install.sh [--uninstall]" >&2
    exit 2
    ;;
esac
# Not every desktop has these, and those without them need none.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
