# bench/vlm/run.sh copies this beside the models. One aspect, a short prompt and small images
# keep the run within an hour of one core.
judges:
  untuned: &local
    kind: vlm
    model: ./untuned
    image_side: 256
    aspects: &aspects
      overall: It agrees with the reference.
    compare_prompt: &compare |-
      {aspects}

      {question}

      {reference}

      {response_a}

      {response_b}
    prompt: |-
      {aspects}

      {question}

      {reference}

      {response}
  tuned:
    <<: *local
    model: ./tuned
  llama:
    kind: upstream
    url: http://127.0.0.1:8471/v1
    model: SmolLM2-135M-Instruct
    images: false
    reason: false
    logprobs: true
    concurrency: 1
    aspects: *aspects
    compare_prompt: *compare
  thrifty:
    kind: cascade
    cheap: baseline
    costly: tuned
