lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

overrides:
  '@deepseek-ai/dsh-util-values': 0.1.2-alpha.2
  '@deepseek-ai/dsh-invariants': '-'
  '@deepseek-ai/dsh-llm': '-'
  '@deepseek-ai/dsh-session-format': 0.1.3-alpha.2
  '@deepseek-ai/dsh-session-format-v0-to-v1': 0.1.3-alpha.2
  '@deepseek-ai/dsh-session-format-v1-to-v2': 0.1.3-alpha.2

importers:

  .:
    dependencies:
      '@deepseek-ai/dsh-session-format':
        specifier: 0.1.3-alpha.2
        version: 0.1.3-alpha.2(@deepseek-ai/cordis@4.0.4)
      '@deepseek-ai/dsh-session-format-v0-to-v1':
        specifier: 0.1.3-alpha.2
        version: 0.1.3-alpha.2(@deepseek-ai/cordis@4.0.4)
      '@deepseek-ai/dsh-session-format-v1-to-v2':
        specifier: 0.1.3-alpha.2
        version: 0.1.3-alpha.2(@deepseek-ai/cordis@4.0.4)
      '@deepseek-ai/dsh-session-format-v2-to-v3':
        specifier: 0.1.5-alpha.1
        version: 0.1.5-alpha.1(@deepseek-ai/cordis@4.0.4)

packages:

  '@deepseek-ai/cordis@4.0.4':
    resolution: {integrity: sha512-obgyxqWAmFn3Re8kvsuUnyW+ihrz6eJCnJO4fh1cQzDtmPYz/zzVeUkH9R94I0OwSVOocK67Kgakm04j/oQXzg==}
    hasBin: true
    peerDependencies:
      '@deepseek-ai/cordis-plugin-include': ~1.0.9
      '@deepseek-ai/cordis-plugin-loader': ~1.0.5
    peerDependenciesMeta:
      '@deepseek-ai/cordis-plugin-include':
        optional: true
      '@deepseek-ai/cordis-plugin-loader':
        optional: true

  '@deepseek-ai/cosmokit@1.8.5':
    resolution: {integrity: sha512-LXsrlem9z8dq4sLflj2yuCuYX7KqhdzF5hZly3eZyuTo8d6oDSOXuEgC5DbQWKW+lksm6zmOutQLsP/ma6wR6A==}

  '@deepseek-ai/dsh-session-format-v0-to-v1@0.1.3-alpha.2':
    resolution: {integrity: sha512-Mf1E99vBjaU4rQrojs9DEwYP/EtqKdUmcVMk6vC5+P1YMa1ZDJqqOxzNt7UzCfpf6fAx0kp0KrtJZOXGQzmqZw==}
    peerDependencies:
      '@deepseek-ai/cordis': ^4.0.2

  '@deepseek-ai/dsh-session-format-v1-to-v2@0.1.3-alpha.2':
    resolution: {integrity: sha512-31pJIF0tOWkEXvKijuZs4mODlhVm2DzjFbJ4DZc9N5zuWJUXdvKKvZdSc84EVZ9b3AWyuqtxpUHK+9gM2Ds0Ew==}
    peerDependencies:
      '@deepseek-ai/cordis': ^4.0.2

  '@deepseek-ai/dsh-session-format-v2-to-v3@0.1.5-alpha.1':
    resolution: {integrity: sha512-KSfzJXnOuumtv1T/mXSKGTp/JiZ3R5rrkdE33u1yyrvywWQ5TzyI3lEGIU7mIooRrpymJscv7HxYaijeFoZd8g==}
    peerDependencies:
      '@deepseek-ai/cordis': ^4.0.2

  '@deepseek-ai/dsh-session-format@0.1.3-alpha.2':
    resolution: {integrity: sha512-LZRcjnK0dIii/f5nj/6Qfh9EfXvMBOBKBBHu3WcBZVllVwUIMn5UbenKMtt9XSKCLr7QX7aK7bumtwbmp8zlqA==}
    peerDependencies:
      '@deepseek-ai/cordis': ^4.0.2

  '@deepseek-ai/dsh-util-values@0.1.2-alpha.2':
    resolution: {integrity: sha512-ZyZHTqGQ/8S5ZYflTkuiZGPxhkuHa9Uy5G+teEmnmnkhiN/UVPGQvI//CXRNmxpTKjfx+qcVVmr5x6bohplsQg==}
    peerDependencies:
      '@deepseek-ai/cordis': ^4.0.2

  '@standard-schema/spec@1.1.0':
    resolution: {integrity: sha512-l2aFy5jALhniG5HgqrD6jXLi/rUWrKvqN/qJx6yoJsgKhblVd+iqqU4RCXavm/jPityDo5TCvKMnpjKnOriy0w==}

snapshots:

  '@deepseek-ai/cordis@4.0.4':
    dependencies:
      '@deepseek-ai/cosmokit': 1.8.5
      '@standard-schema/spec': 1.1.0

  '@deepseek-ai/cosmokit@1.8.5': {}

  '@deepseek-ai/dsh-session-format-v0-to-v1@0.1.3-alpha.2(@deepseek-ai/cordis@4.0.4)':
    dependencies:
      '@deepseek-ai/cordis': 4.0.4
      '@deepseek-ai/dsh-session-format': 0.1.3-alpha.2(@deepseek-ai/cordis@4.0.4)
      '@deepseek-ai/dsh-util-values': 0.1.2-alpha.2(@deepseek-ai/cordis@4.0.4)

  '@deepseek-ai/dsh-session-format-v1-to-v2@0.1.3-alpha.2(@deepseek-ai/cordis@4.0.4)':
    dependencies:
      '@deepseek-ai/cordis': 4.0.4
      '@deepseek-ai/dsh-session-format': 0.1.3-alpha.2(@deepseek-ai/cordis@4.0.4)
      '@deepseek-ai/dsh-session-format-v0-to-v1': 0.1.3-alpha.2(@deepseek-ai/cordis@4.0.4)
      '@deepseek-ai/dsh-util-values': 0.1.2-alpha.2(@deepseek-ai/cordis@4.0.4)

  '@deepseek-ai/dsh-session-format-v2-to-v3@0.1.5-alpha.1(@deepseek-ai/cordis@4.0.4)':
    dependencies:
      '@deepseek-ai/cordis': 4.0.4
      '@deepseek-ai/dsh-session-format': 0.1.3-alpha.2(@deepseek-ai/cordis@4.0.4)
      '@deepseek-ai/dsh-session-format-v0-to-v1': 0.1.3-alpha.2(@deepseek-ai/cordis@4.0.4)
      '@deepseek-ai/dsh-session-format-v1-to-v2': 0.1.3-alpha.2(@deepseek-ai/cordis@4.0.4)

  '@deepseek-ai/dsh-session-format@0.1.3-alpha.2(@deepseek-ai/cordis@4.0.4)':
    dependencies:
      '@deepseek-ai/cordis': 4.0.4
      '@deepseek-ai/dsh-util-values': 0.1.2-alpha.2(@deepseek-ai/cordis@4.0.4)

  '@deepseek-ai/dsh-util-values@0.1.2-alpha.2(@deepseek-ai/cordis@4.0.4)':
    dependencies:
      '@deepseek-ai/cordis': 4.0.4

  '@standard-schema/spec@1.1.0': {}
