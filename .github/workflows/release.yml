name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - name: The tag names the version in Cargo.toml
        run: grep --line-regexp --fixed-strings "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  linux:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        name: [linux, web]
    runs-on: ubuntu-24.04
    # The oldest Ubuntu with WebKitGTK 4.1, because a program runs on no system older than the one that built it.
    container: buildpack-deps:22.04
    env:
      # A container has no FUSE, with which the AppImage tools would mount themselves.
      APPIMAGE_EXTRACT_AND_RUN: 1
    steps:
      - uses: actions/checkout@v5
      - name: Install rustup
        run: |
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      - uses: ./.github/actions/toolchains
      - if: matrix.name == 'linux'
        env:
          TAURI_SIGNING_PRIVATE_KEY: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY }}
          TAURI_SIGNING_PRIVATE_KEY_PASSWORD: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY_PASSWORD }}
        run: cargo xtask bundle --strict
      - if: matrix.name == 'web'
        name: Build the server and the portals' zips
        run: |
          cargo xtask build server
          mkdir --parents dist/installers
          tar --create --gzip --file "dist/installers/emoji-arcade-server_${GITHUB_REF_NAME#v}_linux-x86_64.tar.gz" \
            --directory target/release emoji-arcade-server emoji-arcade-server.licences.txt
          cp dist/emoji-arcade-*.zip dist/installers/
          tar --create --gzip --file dist/installers/emoji-arcade-maps.tar.gz --directory dist maps
      - uses: actions/upload-artifact@v4
        with: { name: "${{ matrix.name }}", path: dist/installers, if-no-files-found: error }

  windows:
    needs: version
    runs-on: windows-2025
    env:
      HAS_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND != '' }}
      USES_PFX: ${{ secrets.WINDOWS_CERTIFICATE != '' && secrets.WINDOWS_SIGN_COMMAND == '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - if: env.USES_PFX == 'true'
        name: Import the certificate
        shell: pwsh
        env:
          CERTIFICATE: ${{ secrets.WINDOWS_CERTIFICATE }}
          PASSWORD: ${{ secrets.WINDOWS_CERTIFICATE_PASSWORD }}
        run: |
          $file = Join-Path $env:RUNNER_TEMP certificate.pfx
          [IO.File]::WriteAllBytes($file, [Convert]::FromBase64String($env:CERTIFICATE))
          $password = ConvertTo-SecureString $env:PASSWORD -AsPlainText -Force
          $imported = Import-PfxCertificate $file -CertStoreLocation Cert:\CurrentUser\My -Password $password
          Remove-Item $file
          $thumbprint = ($imported | Where-Object HasPrivateKey).Thumbprint
          @{ bundle = @{ windows = @{ certificateThumbprint = $thumbprint } } } |
            ConvertTo-Json -Depth 3 | Set-Content signing.json
      # GitHub hides each whole line of a secret, but not the value in it.
      - if: env.HAS_COMMAND == 'true'
        name: Give the signing tool its variables
        env:
          VARIABLES: ${{ secrets.WINDOWS_SIGN_ENV }}
        run: |
          tr -d '\r' <<< "$VARIABLES" | while IFS= read -r line; do
            [[ -n $line ]] || continue
            if [[ ! $line =~ ^[A-Za-z_][A-Za-z0-9_]*=. ]]; then
              echo "::error::Each line of WINDOWS_SIGN_ENV must be NAME=value"
              exit 1
            fi
            value=${line#*=}
            echo "::add-mask::${value//%/%25}"
            printf '%s\n' "$line" >> "$GITHUB_ENV"
          done
      - if: env.HAS_COMMAND == 'true'
        name: Install the signing tool
        shell: pwsh
        env:
          SETUP: ${{ secrets.WINDOWS_SIGN_SETUP }}
        run: if ($env:SETUP) { Invoke-Expression $env:SETUP }
      # Not in bash, which would take a variable that begins with a slash for a path, and rewrite it.
      - shell: pwsh
        env:
          WINDOWS_SIGN_COMMAND: ${{ secrets.WINDOWS_SIGN_COMMAND }}
          TAURI_SIGNING_PRIVATE_KEY: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY }}
          TAURI_SIGNING_PRIVATE_KEY_PASSWORD: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY_PASSWORD }}
        run: cargo xtask bundle --strict ${{ env.USES_PFX == 'true' && '--config signing.json' || '' }}
      - if: env.HAS_COMMAND == 'true'
        name: Windows trusts the signature
        shell: pwsh
        run: |
          $signature = Get-AuthenticodeSignature (Get-Item dist/installers/*.msi)
          if ($signature.Status -ne 'Valid') { throw $signature.StatusMessage }
      - uses: actions/upload-artifact@v4
        with: { name: windows, path: dist/installers, if-no-files-found: error }

  apple:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: macos-arm, system: macos-15, platform: desktop }
          - { name: macos-intel, system: macos-15-intel, platform: desktop }
          - { name: ios, system: macos-26, platform: ios }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      # Tauri takes an empty variable for a set one, so each is exported only if its secret is there.
      - name: Build, and sign with whatever secrets there are
        env:
          PLATFORM: ${{ matrix.platform }}
          CERTIFICATE: ${{ secrets.APPLE_CERTIFICATE }}
          PASSWORD: ${{ secrets.APPLE_CERTIFICATE_PASSWORD }}
          IDENTITY: ${{ secrets.APPLE_SIGNING_IDENTITY }}
          TEAM: ${{ secrets.APPLE_DEVELOPMENT_TEAM }}
          ISSUER: ${{ secrets.APPLE_API_ISSUER }}
          KEY_ID: ${{ secrets.APPLE_API_KEY }}
          KEY: ${{ secrets.APPLE_API_PRIVATE_KEY }}
          TAURI_SIGNING_PRIVATE_KEY: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY }}
          TAURI_SIGNING_PRIVATE_KEY_PASSWORD: ${{ secrets.TAURI_SIGNING_PRIVATE_KEY_PASSWORD }}
        run: |
          is_signed=false
          if [[ $PLATFORM == desktop && -n $CERTIFICATE ]]; then
            export APPLE_CERTIFICATE=$CERTIFICATE APPLE_CERTIFICATE_PASSWORD=$PASSWORD APPLE_SIGNING_IDENTITY=$IDENTITY
            is_signed=true
          elif [[ $PLATFORM == ios && -n $TEAM ]]; then
            export APPLE_DEVELOPMENT_TEAM=$TEAM
            is_signed=true
          fi
          if [[ $is_signed == true && -n $KEY ]]; then
            export APPLE_API_ISSUER=$ISSUER APPLE_API_KEY=$KEY_ID APPLE_API_KEY_PATH=$RUNNER_TEMP/key.p8
            printf '%s\n' "$KEY" > "$APPLE_API_KEY_PATH"
          fi
          unset CERTIFICATE PASSWORD KEY
          cargo xtask bundle "$PLATFORM" --strict
      - uses: actions/upload-artifact@v4
        with: { name: "${{ matrix.name }}", path: dist/installers, if-no-files-found: error }

  android:
    needs: version
    runs-on: ubuntu-24.04
    env:
      IS_SIGNED: ${{ secrets.ANDROID_KEY_BASE64 != '' }}
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/toolchains
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      # The newest NDK aligns libraries to the 16 kB pages that Google Play requires.
      - run: NDK_HOME=$ANDROID_NDK_LATEST_HOME cargo xtask bundle android
      - if: env.IS_SIGNED == 'true'
        name: Sign
        env:
          KEY: ${{ secrets.ANDROID_KEY_BASE64 }}
          ALIAS: ${{ secrets.ANDROID_KEY_ALIAS }}
          PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
        run: |
          store=$RUNNER_TEMP/upload.jks
          base64 --decode <<< "$KEY" > "$store"
          apksigner=$(find "$ANDROID_HOME/build-tools" -name apksigner | sort --version-sort | tail -1)
          "$apksigner" sign --ks "$store" --ks-key-alias "$ALIAS" --ks-pass env:PASSWORD \
            --v4-signing-enabled false dist/installers/*.apk
          jarsigner -keystore "$store" -storepass:env PASSWORD dist/installers/*.aab "$ALIAS"
      - uses: actions/upload-artifact@v4
        with: { name: android, path: dist/installers, if-no-files-found: error }

  # With whatever was built. Running a failed job again runs this again, which adds its files to the same draft.
  draft:
    needs: [version, linux, windows, apple, android]
    if: ${{ !cancelled() && needs.version.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with: { persist-credentials: false }
      - uses: actions/download-artifact@v5
        with: { path: files, merge-multiple: true }
      # There are signatures only if brand.json sets updates. No app sees a draft's latest.json until it is published.
      - if: hashFiles('files/*.sig') != ''
        uses: ./.github/actions/toolchains
      - if: hashFiles('files/*.sig') != ''
        run: cargo xtask latest files --url "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download/$GITHUB_REF_NAME/"
      - name: Draft the release
        working-directory: files
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TITLE: ${{ github.ref_name }}${{ contains(needs.*.result, 'failure') && ' (incomplete)' || '' }}
        run: |
          sha256sum -- * > ../SHA256SUMS
          if gh release view "$GITHUB_REF_NAME" > /dev/null; then
            gh release edit "$GITHUB_REF_NAME" --title "$TITLE"
          else
            gh release create "$GITHUB_REF_NAME" --title "$TITLE" --draft --verify-tag --generate-notes
          fi
          gh release upload "$GITHUB_REF_NAME" --clobber ./* ../SHA256SUMS
