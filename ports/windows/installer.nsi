; Installs for one user, so that it needs no administrator. The build defines STAGE, ICON, OUTPUT
; and VERSION.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\mazewalk"
!define FILE_TYPE "mazewalk.maze"
!define GAME "$INSTDIR\mazewalk-game.exe"

Name mazewalk
BrandingText "mazewalk ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\mazewalk"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${GAME}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro ANNOUNCE_FILE_TYPES
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)" ; SHCNE_ASSOCCHANGED
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${STAGE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\mazewalk.lnk" "${GAME}"

    WriteRegStr HKCU "Software\Classes\.maze" "" "${FILE_TYPE}"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}" "" "Maze"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\DefaultIcon" "" "${GAME},0"
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"${GAME}" play "%1"'
    !insertmacro ANNOUNCE_FILE_TYPES

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName mazewalk
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "${GAME},0"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; Only what was installed goes. Mazes saved beside it stay, as do the settings and the saved game.
Section Uninstall
    ClearErrors
    Delete "${GAME}"
    Delete "$INSTDIR\mazewalk.exe"
    ${If} ${Errors}
        Abort "mazewalk is still running. Close it, and try again."
    ${EndIf}
    !include "${STAGE}/../delete_documents.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR\licences"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\mazewalk.lnk"

    ReadRegStr $0 HKCU "Software\Classes\.maze" ""
    ${If} $0 == "${FILE_TYPE}"
        DeleteRegValue HKCU "Software\Classes\.maze" ""
        DeleteRegKey /ifempty HKCU "Software\Classes\.maze"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro ANNOUNCE_FILE_TYPES
SectionEnd
