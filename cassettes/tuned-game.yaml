interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://localhost:9/v1/models
  response:
    body:
      string: '{"models":[{"name":"SmolLM2-360M-Instruct+threes","model":"SmolLM2-360M-Instruct+threes","modified_at":"","size":"","digest":"","type":"model","description":"","tags":[""],"capabilities":["completion"],"parameters":"","details":{"parent_model":"","format":"gguf","family":"","families":[""],"parameter_size":"","quantization_level":""}}],"object":"list","data":[{"id":"SmolLM2-360M-Instruct+threes","aliases":["SmolLM2-360M-Instruct+threes"],"tags":[],"object":"model","architecture":{"input_modalities":["text"],"output_modalities":["text"]},"created":1798191376,"owned_by":"llamacpp","meta":{"vocab_type":2,"n_vocab":49152,"n_ctx":4096,"n_ctx_train":8192,"n_embd":960,"n_params":361821120,"size":384618240,"ftype":"Q8_0"}}]}'
    headers:
      content-type:
      - application/json; charset=utf-8
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      open Why"},{"role":"user","content":"Evidence: a half-eaten lettuce"}],"max_tokens":40,"temperature":0.3,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" my"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" officers"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" half"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"e"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"aten"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lettuce"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" mayor"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"''s"}}],"created":1798191376,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bath"}}],"created":1798191377,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798191377,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191377,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191377,"id":"chatcmpl-3kug098uQrC2dZSHrpz4S8ANtbXuEDtl","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":18,"prompt_tokens":26,"total_tokens":44,"prompt_tokens_details":{"cached_tokens":0}},"timings":{"cache_n":0,"prompt_n":26,"prompt_ms":197.513,"prompt_per_token_ms":7.596653846153846,"prompt_per_second":131.63690491258802,"predicted_n":18,"predicted_ms":357.578,"predicted_per_token_ms":21.034,"predicted_per_second":47.54207473614149}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press How"},{"role":"user","content":"Alex: I hid [a lobster] in the piano."}],"max_tokens":40,"temperature":0.3,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      mayor",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191377,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798191377,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798191377,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798191377,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798191377,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191377,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lobster"}}],"created":1798191377,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" past"}}],"created":1798191377,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" customs"}}],"created":1798191378,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" without"}}],"created":1798191378,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191378,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" passport"}}],"created":1798191378,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798191378,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191378,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191378,"id":"chatcmpl-WV5OXGyvGJX5GKa8FbQNVDnbRMoUHsil","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":30,"total_tokens":43,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":25,"prompt_ms":270.132,"prompt_per_token_ms":10.80528,"prompt_per_second":92.5473472228392,"predicted_n":13,"predicted_ms":217.062,"predicted_per_token_ms":18.0885,"predicted_per_second":55.28374381513115}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      cite What"},{"role":"user","content":"File: took out a very specific insurance
      policy on Tuesday\nAlex: [the wedding dress]"}],"max_tokens":40,"temperature":0.3,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      customs",-5],[" mayor",-5],[" passport",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" pay"}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" wedding"}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" dress"}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" that"}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" policy"}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191379,"id":"chatcmpl-IT45FZuQu3EkUN0HlpEL60TngRbFpgqM","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":37,"total_tokens":50,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":32,"prompt_ms":247.776,"prompt_per_token_ms":7.743,"prompt_per_second":129.14890869172154,"predicted_n":13,"predicted_ms":271.719,"predicted_per_token_ms":22.64325,"predicted_per_second":44.16327161516125}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press Who"},{"role":"user","content":"Alex: I sold [my shoes] to a magician."}],"max_tokens":40,"temperature":0.3,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      customs",-5],[" mayor",-5],[" passport",-5],[" policy",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" were"}}],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" trying"}}],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" deceive"}}],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shoes"}}],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191380,"id":"chatcmpl-C6o3dRdz82wvUSoECGt878dvWTprJvoK","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":31,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":26,"prompt_ms":206.912,"prompt_per_token_ms":7.958153846153847,"prompt_per_second":125.65728425610887,"predicted_n":11,"predicted_ms":206.875,"predicted_per_token_ms":20.6875,"predicted_per_second":48.33836858006042}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      confront Who"},{"role":"user","content":"Sam: Alex had a harpoon in [a golf
      bag]."}],"max_tokens":40,"temperature":0.3,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      customs",-5],[" mayor",-5],[" passport",-5],[" policy",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Who"}}],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" is"}}],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" living"}}],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" golf"}}],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" bag"}}],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191381,"id":"chatcmpl-iEnW94zOwxroj4KV6ZX11cs7NNoKsFce","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":31,"total_tokens":42,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":26,"prompt_ms":240.006,"prompt_per_token_ms":9.231,"prompt_per_second":108.33062506770663,"predicted_n":11,"predicted_ms":231.777,"predicted_per_token_ms":23.177699999999998,"predicted_per_second":43.144919470007814}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      wedge Why"},{"role":"user","content":"Alex: [the parrot]"}],"max_tokens":40,"temperature":0.3,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      customs",-5],[" living",-5],[" mayor",-5],[" passport",-5],[" policy",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" has"}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" been"}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" whis"}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"pering"}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" to"}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" parrot"}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" about"}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191382,"id":"chatcmpl-PjaCr6c686ebSpmKucOO0jVsB63rgnQ6","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":13,"prompt_tokens":24,"total_tokens":37,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":19,"prompt_ms":133.194,"prompt_per_token_ms":7.010210526315789,"prompt_per_second":142.6490682763488,"predicted_n":13,"predicted_ms":212.111,"predicted_per_token_ms":17.675916666666666,"predicted_per_second":56.57415221275653}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      wedge Why"},{"role":"user","content":"Alex: [the captain]"}],"max_tokens":40,"temperature":0.3,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      customs",-5],[" living",-5],[" mayor",-5],[" passport",-5],[" policy",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"Why"}}],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" does"}}],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" Sam"}}],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" have"}}],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" warrant"}}],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" for"}}],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" captain"}}],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191383,"id":"chatcmpl-C3ZAEbSpvMEkWzfp4LsVaY27GkpPaB0F","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":11,"prompt_tokens":24,"total_tokens":35,"prompt_tokens_details":{"cached_tokens":16}},"timings":{"cache_n":16,"prompt_n":8,"prompt_ms":116.723,"prompt_per_token_ms":14.590375,"prompt_per_second":68.53833434712953,"predicted_n":11,"predicted_ms":214.938,"predicted_per_token_ms":21.4938,"predicted_per_second":46.525044431417435}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      exhibit How"},{"role":"user","content":"Evidence: a glitter-covered shell\nAlex:
      [the sauna]"}],"max_tokens":40,"temperature":0.3,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      customs",-5],[" living",-5],[" mayor",-5],[" passport",-5],[" policy",-5],["
      warrant",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" long"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" spend"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" sa"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"una"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191385,"id":"chatcmpl-vkBXfwmqsBMwXGl7XYCu5oAzEn1O3XGE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":17,"prompt_tokens":33,"total_tokens":50,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":28,"prompt_ms":281.993,"prompt_per_token_ms":10.071178571428572,"prompt_per_second":99.2932448677804,"predicted_n":17,"predicted_ms":547.499,"predicted_per_token_ms":34.2186875,"predicted_per_second":29.223797669036838}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      exhibit How"},{"role":"user","content":"Evidence: a glitter-covered shell\nAlex:
      Sam was alone in the engine room."}],"max_tokens":40,"temperature":0.3,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      customs",-5],[" living",-5],[" mayor",-5],[" passport",-5],[" policy",-5],["
      warrant",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"How"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" a"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" glitter"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"-"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"covered"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" shell"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" get"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" into"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" engine"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" room"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" with"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" you"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191386,"id":"chatcmpl-yMreTKMPlhlziui6cIdToYK0DfktYwLE","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":36,"total_tokens":52,"prompt_tokens_details":{"cached_tokens":22}},"timings":{"cache_n":22,"prompt_n":14,"prompt_ms":137.508,"prompt_per_token_ms":9.822000000000001,"prompt_per_second":101.81225819588678,"predicted_n":16,"predicted_ms":407.551,"predicted_per_token_ms":27.170066666666667,"predicted_per_second":36.8052096547426}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
- request:
    body: '{"model":"SmolLM2-360M-Instruct+threes","messages":[{"role":"system","content":"graves
      press What"},{"role":"user","content":"Alex: I was late for [the limbo contest]."}],"max_tokens":40,"temperature":0.3,"stream":true,"stream_options":{"include_usage":true},"logit_bias":[["
      customs",-5],[" living",-5],[" mayor",-5],[" passport",-5],[" policy",-5],["
      warrant",-5]]}'
    headers: {}
    method: POST
    uri: http://localhost:9/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"What"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" did"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lab"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" find"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" in"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" your"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lip"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"stick"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" during"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" the"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" lim"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"bo"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" contest"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"?"}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798191387,"id":"chatcmpl-ujdiYE8kWgxxVTPPzw4Y12cbYuaU848L","model":"SmolLM2-360M-Instruct+threes","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":16,"prompt_tokens":30,"total_tokens":46,"prompt_tokens_details":{"cached_tokens":5}},"timings":{"cache_n":5,"prompt_n":25,"prompt_ms":208.751,"prompt_per_token_ms":8.35004,"prompt_per_second":119.75990534177082,"predicted_n":16,"predicted_ms":289.567,"predicted_per_token_ms":19.304466666666666,"predicted_per_second":51.80148290378392}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    status:
      code: 200
      message: OK
version: 1
