#!/bin/sh
# Removes the Linux app. Decks, settings and recovery files stay, wherever they are.
set -eu
app=$(cd "$(dirname "$0")" && pwd)
if [ "$(readlink "$HOME/.local/bin/rivercross" || true)" = "$app/rivercross" ]; then
  rm "$HOME/.local/bin/rivercross"
fi
rm -f "$app/../applications/rivercross.desktop"
rm -rf "$app/_internal" "$app/rivercross" "$app/rivercross-editor" "$app/install.sh" "$app/uninstall.sh"
rmdir "$app" 2>/dev/null || echo "$app holds files of yours, and was left."
echo "rivercross is removed."
