; The Windows installer. It installs for the present user alone, so it needs no administrator.
; A 64-bit installer where NSIS can make one, since the app needs a 64-bit system anyway.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name "rivercross"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\rivercross"

!include MUI2.nsh
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\rivercross"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\rivercross-editor.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Spanish

LangString CloseFirst ${LANG_ENGLISH} "rivercross is running. Save your work, close it, and try again."
LangString CloseFirst ${LANG_GERMAN} "rivercross läuft noch. Bitte speichern, schließen und erneut versuchen."
LangString CloseFirst ${LANG_SPANISH} "rivercross está abierto. Guarda tu trabajo, ciérralo y vuelve a intentarlo."

; Windows lets nobody write to a program while it runs.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(CloseFirst)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

; Only what the installer put there, so that a deck saved beside the program stays.
!macro RemoveApp
  !insertmacro WaitUntilClosed "rivercross-editor.exe"
  !insertmacro WaitUntilClosed "rivercross.exe"
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\rivercross-editor.exe"
  Delete "$INSTDIR\rivercross.exe"
  Delete "$INSTDIR\ucrtbase.dll"
!macroend

Section
  !insertmacro RemoveApp
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"  ; on Windows, NSIS splits a path only at a backslash
  WriteUninstaller "$INSTDIR\uninstall.exe"
  SetOutPath "$DOCUMENTS"  ; the folder in which the shortcut starts
  CreateShortcut "$SMPROGRAMS\rivercross.lnk" "$INSTDIR\rivercross-editor.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName "rivercross"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\rivercross-editor.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveApp
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\rivercross.lnk"
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
