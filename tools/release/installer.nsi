; Installs for one user, so it needs no administrator. `downloads.py` defines the names in braces.
; The player's files are in $LOCALAPPDATA\Sandbar, which nothing here touches.

; Wine may lack 32-bit support, and NSIS on Windows may lack 64-bit stubs.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Unicode true
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include MUI2.nsh
!include LogicLib.nsh

Name Sandbar
OutFile "${INSTALLER}"
InstallDir "$LOCALAPPDATA\Programs\Sandbar"
BrandingText "Sandbar ${VERSION}"

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Sandbar"
!define CLASSES "Software\Classes"
!define SAVE_TYPE "Sandbar.Game"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PANEL}"
!define MUI_WELCOMEPAGE_TITLE "Welcome aboard"
!define MUI_WELCOMEPAGE_TEXT "Sandbar is four tabletop games for everyone round one computer.$\r$\n$\r$\nIt is installed for you alone, and added to the Start menu. If you have played before, your games and settings stay as they are."
!define MUI_FINISHPAGE_TITLE "Sandbar is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Sandbar.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Open Sandbar now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Sandbar will be removed. Your saved games, boards, logbook and settings will be kept."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A program that is running cannot be opened for writing.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Sandbar is open. Close it, and then choose Retry." /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, so that whatever else is in the folder stays.
!macro RemoveProgram
  !insertmacro WaitUntilClosed Sandbar.exe
  !insertmacro WaitUntilClosed sandbar-cli.exe
  RMDir /r "$INSTDIR\_internal"
  Delete "$INSTDIR\Sandbar.exe"
  Delete "$INSTDIR\sandbar-cli.exe"
  Delete "$INSTDIR\LICENCES.txt"
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${APP}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Sandbar.lnk" "$INSTDIR\Sandbar.exe"

  WriteRegStr HKCU "${CLASSES}\.sandbar" "" "${SAVE_TYPE}"
  WriteRegStr HKCU "${CLASSES}\${SAVE_TYPE}" "" "Sandbar game"
  WriteRegStr HKCU "${CLASSES}\${SAVE_TYPE}\DefaultIcon" "" "$INSTDIR\Sandbar.exe,0"
  WriteRegStr HKCU "${CLASSES}\${SAVE_TYPE}\shell\open\command" "" '"$INSTDIR\Sandbar.exe" "%1"'
  !insertmacro AnnounceFileTypes

  WriteRegStr HKCU "${LISTING}" DisplayName Sandbar
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Sandbar.exe,0"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Sandbar.lnk"

  ReadRegStr $0 HKCU "${CLASSES}\.sandbar" ""
  ${If} $0 == "${SAVE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.sandbar"
  ${EndIf}
  DeleteRegKey HKCU "${CLASSES}\${SAVE_TYPE}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro AnnounceFileTypes
SectionEnd
